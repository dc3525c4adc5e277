//! Reading and writing a run's files, with errors that name them.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::Context;
use reversi_engine::training::Model;

use crate::{
    games::{self, Sample},
    schedule::LAMBDA,
};

pub fn read_model(path: &Path) -> anyhow::Result<Model> {
    let read = || anyhow::Ok(Model::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_samples(path: &Path) -> anyhow::Result<Vec<Sample>> {
    let read = || games::samples(&fs::read(path)?, LAMBDA);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A run that is killed leaves the whole file or none of it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    let write = || {
        let mut file = File::create(&partial)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&partial, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
