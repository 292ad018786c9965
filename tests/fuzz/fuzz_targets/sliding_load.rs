#![no_main]

use tiles_and_tigers::sliding::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::load(text) {
        assert_eq!(Game::load(&game.save()), Ok(game));
    }
});
