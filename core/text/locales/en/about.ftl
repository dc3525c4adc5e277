## About

about-version = Reversi { $version }
about-summary = Seven levels, and a coach that tells you in words why a move was good or bad.
about-privacy = There is no account, no advertising and no network access. Your games stay on this device and in its backups.
about-policy = Privacy policy
about-libraries = Open-source libraries
