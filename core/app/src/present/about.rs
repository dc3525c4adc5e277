//! About, with the bundled libraries and their licences.

use reversi_text::say;

use super::Presenter;
use crate::{
    LinkView, PageRow, ScreenView, ShellKind,
    flow::{Command, Destination},
};

/// One library a line: where it is bundled, its name, its licence and its copyright notice.
const LIBRARIES: &str = include_str!("../../licences/libraries.tsv");

const LICENCES: [(&str, &str); 5] = [
    ("Apache-2.0", include_str!("../../licences/Apache-2.0.txt")),
    ("BSD-3-Clause", include_str!("../../licences/BSD-3-Clause.txt")),
    ("MIT", include_str!("../../licences/MIT.txt")),
    ("MPL-2.0", include_str!("../../licences/MPL-2.0.txt")),
    ("Unicode-3.0", include_str!("../../licences/Unicode-3.0.txt")),
];

struct Library {
    name: &'static str,
    notice: &'static str,
}

impl Presenter<'_> {
    pub(super) fn about(self) -> ScreenView {
        let text = self.text;
        let mut rows = vec![
            PageRow::Heading {
                text: say!(text, "about-version", version = env!("CARGO_PKG_VERSION")),
            },
            self.paragraph("about-summary"),
            self.paragraph("about-privacy"),
            self.heading("about-libraries"),
        ];
        rows.extend(LICENCES.iter().enumerate().map(|(index, &(licence, _))| {
            let names: Vec<&str> = self.libraries(licence).map(|library| library.name).collect();
            let link = self.link(licence.to_owned(), Command::Open(Destination::Licence(index)));
            PageRow::from(LinkView { detail: Some(names.join(", ")), ..link })
        }));
        self.page(say!(text, "about"), rows)
    }

    pub(super) fn licence(self, index: usize) -> ScreenView {
        let (licence, terms) = LICENCES[index % LICENCES.len()];
        let notices = self.libraries(licence).filter(|library| !library.notice.is_empty());
        let notices = notices.map(|Library { name, notice }| format!("{name}: {notice}"));
        let terms = terms
            .split("\n\n")
            .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
        let rows = notices
            .chain(terms)
            .filter(|text| !text.is_empty())
            .map(|text| PageRow::Paragraph { text });
        self.page(licence.to_owned(), rows.collect())
    }

    fn libraries(self, licence: &str) -> impl Iterator<Item = Library> {
        let is_android = self.app.device.shell == ShellKind::Android;
        LIBRARIES.lines().filter_map(move |line| {
            let mut fields = line.split('\t');
            let (place, name) = (fields.next()?, fields.next()?);
            let is_listed = fields.next()? == licence && (place == "core" || is_android);
            is_listed.then(|| Library { name, notice: fields.next().unwrap_or_default() })
        })
    }
}
