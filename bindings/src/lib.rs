//! The shared library that Kotlin and Swift load.
//!
//! The UniFFI derives sit on the app's own types, so this crate only links them in.

reversi_app::uniffi_reexport_scaffolding!();
