use reversi_engine::training::{Model, static_value};
use reversi_rules::Symmetry;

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
    let errors =
        boards(10).take(300).map(|board| (static_value(&model, board) - solve(board) as f32).abs());
    let mean = errors.sum::<f32>() / 300.0;
    assert!(mean < 7.0, "off by {mean} discs");
}

#[test]
fn the_model_file_is_small_and_damage_is_noticed() {
    let bytes = shipped_model().to_bytes();
    assert!(bytes == include_bytes!("../../data/model.bin") && bytes.len() < 2_000_000);
    let mut garbled = bytes.clone();
    garbled[bytes.len() / 2] ^= 1;
    for damaged in [&[], &bytes[..20], &bytes[..bytes.len() - 1], &bytes[1..], &garbled] {
        assert!(Model::from_bytes(damaged).is_err());
    }
}
