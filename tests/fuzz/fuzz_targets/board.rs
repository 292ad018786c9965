#![no_main]

use tiles_and_tigers::sliding::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    fuzz::round_trip::<Board>(text);
});
