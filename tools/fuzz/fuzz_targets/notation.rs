//! The reader never panics, what it returns is fit to show, and each game survives export.

#![no_main]

use libfuzzer_sys::fuzz_target;
use reversi_rules::notation::{Record, read, write};

fuzz_target!(|bytes: &[u8]| match read(bytes) {
    Ok(records) => {
        assert!(!records.is_empty());
        for record in records {
            record.black.iter().chain(&record.white).for_each(|name| assert_one_short_line(name));
            let again = read(write(&record.game()).as_bytes()).expect("an export reads back");
            assert_eq!(again.iter().map(Record::game).collect::<Vec<_>>(), [record.game()]);
        }
    }
    Err(error) => assert_one_short_line(&error.to_string()),
});

fn assert_one_short_line(text: &str) {
    assert!((1..=100).contains(&text.chars().count()), "{text:?}");
    assert!(!text.contains(|c: char| c.is_control() || c == '\u{202e}'), "{text:?}");
}
