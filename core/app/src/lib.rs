//! The app without its pixels.

mod action;
mod device;
mod runtime;
mod view;

pub use action::*;
pub use device::*;
pub use runtime::ReversiCore;
pub use view::*;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
