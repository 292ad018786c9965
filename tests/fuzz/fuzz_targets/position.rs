#![no_main]

use tiles_and_tigers::tigers::{Game, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(position) = fuzz::round_trip::<Position>(text) else { return };
    let mut game = Game::new(position);
    assert_eq!(game.moves().is_empty(), game.outcome().is_some());
    for mv in game.moves() {
        game.play(mv).unwrap();
        fuzz::round_trip::<Position>(&game.position().to_string()).unwrap();
        game.undo();
    }
});
