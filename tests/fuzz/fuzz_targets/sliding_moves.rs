#![no_main]

use tiles_and_tigers::sliding::{Board, Game, notation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(runs) = notation::parse_moves(text) else { return };
    let start = Game::new(Board::deal(5, 4, 1).unwrap());
    let mut game = start.clone();
    if game.play(&runs).is_err() {
        assert_eq!(game, start);
    }
    while game.undo().is_some() {}
    assert_eq!(game.board(), start.board());
});
