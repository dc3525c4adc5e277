//! Reading the `FILE` argument of a command.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use reversi_rules::notation::{self, Record};

/// The games and positions in the file at `path`, or on standard input for `-`.
pub fn read_records(path: &Path) -> anyhow::Result<Vec<Record>> {
    let bytes = if path == Path::new("-") {
        read_bounded(io::stdin()).context("cannot read standard input")?
    } else {
        File::open(path)
            .and_then(read_bounded)
            .with_context(|| format!("cannot read {}", path.display()))?
    };
    Ok(notation::read(&bytes)?)
}

/// Stops one byte past the limit, which is enough to refuse an endless stream.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(notation::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
