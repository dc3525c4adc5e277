//! Storage under the whole app, on a disk in memory.

mod damage;
mod derived;
mod faults;
mod migration;
mod restore;
