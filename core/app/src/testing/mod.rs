//! The app with no threads, no clock and no real disk, for the tests of every part.

mod fake_disk;
mod monkey;
mod reading;
mod test_app;

pub(crate) use fake_disk::FakeDisk;
pub(crate) use test_app::{EASY, HARD, TestApp, WIPE_OUT};
