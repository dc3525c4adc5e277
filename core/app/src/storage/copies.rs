//! The two copies of the main document.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Disk, Document, SaveError,
    envelope::{Unsealed, Unusable, seal, unseal},
    migration::Migrate,
};

pub(super) const PATHS: [&str; 2] = ["save.json", "save-copy.json"];

#[derive(Serialize, Deserialize)]
struct Numbered<D> {
    /// Counts saves, to tell the later copy and to notice another process's work.
    sequence: u64,
    document: D,
}

impl Migrate for Numbered<Document> {
    fn from_format_1(content: Value, utc_offset: i32) -> Option<Value> {
        let Numbered { sequence, document } = serde_json::from_value(content).ok()?;
        let document = Document::from_format_1(document, utc_offset)?;
        serde_json::to_value(Numbered { sequence, document }).ok()
    }
}

/// What the two files hold between them.
#[derive(Default)]
pub(super) struct Copies {
    pub latest: Option<Document>,
    pub sequence: u64,
    pub damaged: Vec<&'static str>,
    /// Why the files must be left exactly as they are.
    pub untouchable: Option<SaveError>,
    /// Whether the files differ, so that writing both again would repair something.
    pub is_uneven: bool,
    /// Whether either is in an earlier format.
    pub is_outdated: bool,
}

pub(super) fn read(disk: &mut impl Disk, utc_offset: i32) -> Copies {
    let mut copies = Copies::default();
    let mut sequences = Vec::new();
    // A reason to leave the files alone, unless a good copy shows it to be mere damage.
    let mut doubt = None;
    for path in PATHS {
        // One more try, so that a passing error does not condemn a good file.
        let content = match disk.read(path).or_else(|_| disk.read(path)) {
            Ok(bytes) => unseal::<Numbered<Document>>(&bytes, utc_offset),
            Err(error) if is_absent(&error) => continue,
            Err(error) => {
                if error.kind() != ErrorKind::IsADirectory {
                    doubt = doubt.or(Some(SaveError::Unreadable));
                }
                Err(Unusable::Damaged)
            }
        };
        match content {
            Ok(Unsealed { content: Numbered { sequence, document }, is_outdated }) => {
                copies.is_outdated |= is_outdated;
                if sequences.iter().all(|&other| other < sequence) {
                    (copies.latest, copies.sequence) = (Some(document), sequence);
                }
                sequences.push(sequence);
            }
            Err(Unusable::Newer { is_intact: true }) => {
                copies.untouchable = Some(SaveError::NewerVersion)
            }
            Err(unusable) => {
                if unusable != Unusable::Damaged {
                    doubt = Some(SaveError::NewerVersion);
                }
                copies.damaged.push(path);
            }
        }
    }
    copies.untouchable = copies.untouchable.or(doubt.filter(|_| copies.latest.is_none()));
    let is_untouched = sequences.is_empty() && copies.damaged.is_empty();
    copies.is_uneven = !is_untouched && sequences != [copies.sequence; 2];
    copies
}

pub(super) fn write(disk: &mut impl Disk, sequence: u64, document: &Document) -> io::Result<()> {
    let bytes = seal(&Numbered { sequence, document })?;
    PATHS.iter().try_for_each(|path| disk.replace(path, &bytes))
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
