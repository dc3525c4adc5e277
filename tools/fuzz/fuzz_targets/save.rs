//! Whatever a save file holds, reading it and showing it never panics.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    reversi_app::fuzzing::read_save(bytes);
});
