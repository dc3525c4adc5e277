//! Tests of the flow and of storage together, with no threads, no clock and no real disk.

mod damage;
mod fake_disk;
mod faults;
mod monkey;
mod play;
mod study;
mod test_app;
