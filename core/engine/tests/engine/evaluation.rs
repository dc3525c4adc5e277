use reversi_engine::training::{ANCHORS, Features, Model, place_among_anchors, static_value};
use reversi_rules::{Position, Symmetry};

use crate::{
    plain::{boards, solve},
    search::shipped_model,
};

#[test]
fn every_image_of_a_board_has_one_value() {
    let model = shipped_model();
    for board in (1..60).flat_map(|empties| boards(empties).take(10)) {
        for symmetry in Symmetry::all() {
            assert_eq!(static_value(&model, symmetry.board(board)), static_value(&model, board));
        }
    }
}

#[test]
fn values_are_near_the_solved_ones() {
    let model = shipped_model();
    let error = |board| (static_value(&model, board) - solve(board) as f32).abs();
    let means =
        [1, 2, 3, 10].map(|empties| boards(empties).take(300).map(error).sum::<f32>() / 300.0);
    assert!(means.iter().all(|&mean| mean < 7.0), "off by {means:?} discs");
}

#[test]
fn a_linear_model_adds_up_the_weights_that_its_features_name() {
    let weight = |number: usize, anchor: usize| ((number + anchor % 2) % 9) as f32 / 8.0 - 0.5;
    let model = Model::from_bytes(&Model::from_fn(weight).to_bytes()).unwrap();
    let features = Features::default();
    for empties in [6, 18, 44] {
        let (anchor, share) = place_among_anchors(empties);
        assert!(anchor < ANCHORS && share == 0.0);
        for board in boards(empties as usize).take(20) {
            let weights = features.of(board).map(|number| weight(number as usize, anchor));
            assert_eq!(static_value(&model, board), weights.iter().sum::<f32>());
        }
    }
}

#[test]
fn the_weights_of_a_linear_model_keep_their_released_numbers() {
    let features = Features::default();
    let board = "----------XOXX--OOOOXXXO-OXOXXX--OXXOOOX---XXO-----XX----------- X";
    let numbers = features.of(board.parse::<Position>().unwrap().board());
    assert_eq!((features.weight_count(), numbers.iter().sum::<u32>()), (186_271, 7_215_424));
}

#[test]
fn the_model_file_is_small_and_damage_is_noticed() {
    let bytes = shipped_model().to_bytes();
    assert!(bytes == include_bytes!("../../data/model.bin") && bytes.len() < 1_500_000);
    let mut garbled = bytes.clone();
    garbled[bytes.len() / 2] ^= 1;
    for damaged in [&[], &bytes[..20], &bytes[..bytes.len() - 1], &bytes[1..], &garbled] {
        assert!(Model::from_bytes(damaged).is_err());
    }
}
