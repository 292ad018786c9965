//! The solver's promises, checked against breadth-first distances and by replaying its answers.

use std::collections::HashSet;

use tiles_and_tigers::Error;
use tiles_and_tigers::search::Search;
use tiles_and_tigers::sliding::solver::{Solution, Solver};
use tiles_and_tigers::sliding::{Board, Direction, MAX_SIDE, MIN_SIDE};

/// The tests' clock: every step counts as this long, so they run alike on any machine.
const MS_PER_STEP: f64 = 0.1;

fn solved(width: usize, height: usize) -> Board {
    let tiles = (1..width * height).chain([0]).map(|tile| tile as u8).collect();
    Board::new(width, height, tiles).unwrap()
}

fn every_shape() -> impl Iterator<Item = (usize, usize)> {
    let sides = || MIN_SIDE..=MAX_SIDE;
    sides().flat_map(move |width| sides().map(move |height| (width, height)))
}

/// The boards at each distance from the goal, up to `limit` moves.
fn boards_by_distance(width: usize, height: usize, limit: usize) -> Vec<Vec<Board>> {
    let mut layers = vec![vec![solved(width, height)]];
    let mut seen = HashSet::from([layers[0][0].tiles().to_vec()]);
    while layers.len() <= limit {
        let mut next = Vec::new();
        for board in layers.last().unwrap() {
            for direction in Direction::ALL {
                let mut board = board.clone();
                if board.step(direction).is_some() && seen.insert(board.tiles().to_vec()) {
                    next.push(board);
                }
            }
        }
        if next.is_empty() {
            break;
        }
        layers.push(next);
    }
    layers
}

/// Checks all that a solution promises without knowing the shortest length.
fn assert_sound(board: &Board, solution: &Solution) {
    let Solution { moves, optimal, lower_bound } = solution;
    let mut replayed = board.clone();
    for &direction in moves {
        assert!(replayed.step(direction).is_some(), "an illegal move on {board}");
    }
    assert!(replayed.is_solved(), "{board} is left unsolved");
    assert!(moves.windows(2).all(|pair| pair[0] != pair[1].opposite()), "an undo on {board}");
    assert!(*lower_bound as usize <= moves.len(), "a bound above the answer on {board}");
    assert_eq!(*optimal, *lower_bound as usize == moves.len(), "on {board}");
}

/// Runs a solver to its end or its deadline, checking each answer on the way.
fn solve(board: &Board, time_ms: f64) -> Solution {
    let mut solver = Solver::new(board, time_ms).unwrap();
    let mut last = solver.best().clone();
    assert_sound(board, &last);
    let mut elapsed_ms = 0.0;
    while elapsed_ms < time_ms {
        let finished = solver.advance(elapsed_ms);
        elapsed_ms += MS_PER_STEP;
        let best = solver.best();
        if *best != last {
            assert_sound(board, best);
            assert!(best.moves.len() <= last.moves.len() && best.lower_bound >= last.lower_bound);
            last = best.clone();
        }
        assert_eq!(finished, last.optimal);
        if finished {
            break;
        }
    }
    last
}

/// Proves up to `sample` boards at each distance, which must be the distance found.
fn assert_proves_distances(width: usize, height: usize, limit: usize, sample: usize) {
    for (distance, layer) in boards_by_distance(width, height, limit).iter().enumerate() {
        for board in layer.iter().step_by(layer.len().div_ceil(sample)) {
            let solution = solve(board, 1e6);
            assert!(solution.optimal, "{board} is not proven");
            assert_eq!(solution.moves.len(), distance, "on {board}");
        }
    }
}

#[test]
fn the_first_answer_solves_every_shape() {
    for (width, height) in every_shape() {
        for seed in 0..8 {
            solve(&Board::deal(width, height, seed).unwrap(), 0.0);
        }
    }
}

#[test]
fn the_first_answer_solves_every_small_board_and_its_bound_holds() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        for (distance, layer) in boards_by_distance(width, height, usize::MAX).iter().enumerate() {
            for board in layer {
                assert!(solve(board, 0.0).lower_bound as usize <= distance, "on {board}");
            }
        }
    }
}

#[test]
fn a_solved_board_needs_no_moves() {
    for (width, height) in every_shape() {
        let expected = Solution { moves: Vec::new(), optimal: true, lower_bound: 0 };
        assert_eq!(solve(&solved(width, height), 0.0), expected);
    }
}

#[test]
fn proofs_match_breadth_first_distances_on_small_boards() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        assert_proves_distances(width, height, usize::MAX, 20);
    }
}

#[test]
fn nearly_solved_large_boards_are_proven() {
    for (width, height) in [(4, 4), (5, 5), (2, 16), (16, 3), (9, 7), (16, 16)] {
        assert_proves_distances(width, height, 12, 10);
    }
}

#[test]
fn endless_time_is_accepted_only_where_a_proof_is_in_reach() {
    for (width, height) in every_shape() {
        let refusal = Solver::new(&solved(width, height), f64::INFINITY).err();
        let in_reach = (width, height) == (4, 4) || width * height <= 12;
        assert_eq!(refusal, (!in_reach).then_some(Error::ProofTooLarge { width, height }));
    }
}
