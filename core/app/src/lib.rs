//! The app without its pixels. A shell sends a [`UserAction`] and draws the newest [`AppScene`],
//! or its plainer form, the [`AppView`].
//!
//! ```
//! use reversi_app::{DeviceInfo, PageRow, ReversiCore, ScreenContent, ShellKind};
//!
//! let folder = tempfile::tempdir()?;
//! let data_dir = folder.path().display().to_string();
//! let device = DeviceInfo { data_dir, locale: "en".into(), utc_offset_seconds: 0, shell: ShellKind::Terminal };
//! let core = ReversiCore::new(device);
//!
//! // The first launch asks for a level.
//! let first = core.view();
//! let ScreenContent::Page { rows, .. } = &first.screens[0].content else { unreachable!() };
//! let easy = rows.iter().find_map(|row| match row {
//!     PageRow::Link { link } => Some(link.action.clone()),
//!     _ => None,
//! });
//! core.send(easy.ok_or("no level")?);
//!
//! let next = pollster::block_on(core.next_view(first.revision)).ok_or("shut down")?;
//! assert!(matches!(next.screens[0].content, ScreenContent::Board { .. }));
//! core.shutdown();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contract;
mod device;
mod features;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod kernel;
mod model;
mod parts;
mod plain;
mod registry;
mod runtime;
mod scene;
pub mod script;
mod storage;
#[cfg(test)]
mod testing;

pub use device::{DeviceEnvironment, DeviceInfo, RunOptions, ShellKind};
pub use model::{Players, Tally};
pub use plain::*;
pub use runtime::ReversiCore;
pub use scene::*;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
