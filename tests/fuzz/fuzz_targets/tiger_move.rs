#![no_main]

use tiles_and_tigers::tigers::{Game, Move, Point};

libfuzzer_sys::fuzz_target!(|text: &str| {
    fuzz::round_trip::<Point>(text);
    if let Some(mv) = fuzz::round_trip::<Move>(text) {
        let game = Game::default();
        assert_eq!(game.check(mv).is_ok(), game.moves().contains(&mv));
    }
});
