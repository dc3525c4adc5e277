//! The wrapper that gives every stored file a version and a checksum.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

const VERSION: u64 = 1;

/// Why a file's content cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unusable {
    Damaged,
    /// It names a later version. Without a good checksum, that number may itself be damage.
    Newer {
        is_intact: bool,
    },
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u64,
    checksum: u32,
    #[serde(borrow)]
    content: &'a RawValue,
}

fn checksum(version: u64, content: &RawValue) -> u32 {
    crc32fast::hash(format!("{version}{content}").as_bytes())
}

pub(crate) fn seal(content: &impl Serialize) -> io::Result<Vec<u8>> {
    seal_as(VERSION, content)
}

pub(crate) fn seal_as(version: u64, content: &impl Serialize) -> io::Result<Vec<u8>> {
    let content = &*serde_json::value::to_raw_value(content)?;
    Ok(serde_json::to_vec(&Envelope { version, checksum: checksum(version, content), content })?)
}

pub(crate) fn unseal<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    let Version { version } = serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    let envelope = serde_json::from_slice::<Envelope<'_>>(bytes).ok();
    let intact = envelope.filter(|found| found.checksum == checksum(version, found.content));
    match intact {
        _ if version > VERSION => Err(Unusable::Newer { is_intact: intact.is_some() }),
        Some(Envelope { content, .. }) if version == VERSION => {
            serde_json::from_str(content.get()).map_err(|_| Unusable::Damaged)
        }
        _ => Err(Unusable::Damaged),
    }
}
