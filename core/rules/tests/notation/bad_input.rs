use reversi_rules::{
    IllegalMove,
    notation::{Fault, MAX_BYTES, MAX_NESTING, NotationError},
};

use super::*;

#[test]
fn an_illegal_move_gives_its_number_square_and_cause() {
    let fault =
        Fault::Illegal { number: 2, square: "d4".parse().unwrap(), cause: IllegalMove::Occupied };
    assert_eq!(notation::read(b"f5d4"), Err(NotationError::InGame { game: None, fault }));
    assert_outcomes([
        ("a1", "move 1, a1, flips nothing"),
        ("Moves: a1 d6", "move 1, a1, flips nothing"),
        ("f5\nd6\nf5", "move 3, f5, is on an occupied square"),
        ("f5 d6\nf5 f6", "move 3, f5, is on an occupied square"),
        ("Ann: f5\nBo: d6\nAnn: h8", "move 3, h8, flips nothing"),
        (&*format!("{SHORTEST}a1"), "move 10, a1, comes after the end of the game"),
        (&*format!("{SHORTEST}\nd3"), "move 10, d3, comes after the end of the game"),
        ("f5d6 pass c3", "Black passes at move 3 but has a legal move"),
        ("f5\n--\nd6", "White passes at move 2 but has a legal move"),
        ("1. f5 d6\n2. pass", "Black passes at move 3 but has a legal move"),
        ("f5PA", "White passes at move 2 but has a legal move"),
    ]);
}

#[test]
fn a_mistyped_move_is_reported_wherever_it_stands() {
    let layouts: [fn(&[String]) -> String; 7] = [
        |moves| moves.concat(),
        |moves| format!("My game: {} (a loss)\nScore 20:44", moves.concat()),
        |moves| moves.join(" "),
        |moves| format!("Moves: {}", moves.join(", ")),
        |moves| moves.join("\n"),
        |moves| moves.chunks(2).map(|pair| pair.join(" ") + "\n").collect(),
        |moves| moves.iter().zip(1..).map(|(ply, number)| format!("{number}. {ply} ")).collect(),
    ];
    let moves = plies(&game("f5d6c3d3c4f4f6f3"), "");
    let mut cases = Vec::new();
    for typo in ["c9", "c0", "i3", "z9", "c10", "d33", "cc", "zz", "c", "é3"] {
        for index in 0..moves.len() {
            let mut mistyped = moves.clone();
            mistyped[index] = typo.into();
            let expected = format!("move {}, {typo}, is not a square", index + 1);
            cases.extend(layouts.map(|layout| (layout(&mistyped), expected.clone())));
        }
    }
    assert_outcomes(cases.iter().map(|(text, expected)| (text.as_str(), expected.as_str())));
    assert_outcomes([
        ("f5 d6 33 d3", "move 3, 33, is not a square"),
        ("f5 d6 c3 3", "move 4, 3, is not a square"),
        ("f5 d6 c 3 d3", "move 3, c, is not a square"),
        ("f5d6?3", "move 3, 3, is not a square"),
        ("f5 d6 xyz", "move 3, xyz, is not a square"),
        (
            &*format!("OX{} O c1--7", "-".repeat(5) + "-OX" + &"-".repeat(54)),
            "move 2, 7, is not a square",
        ),
        ("f5 d6 b --", "move 3, b, is not a square"),
        ("f5d6c3\nd33c4", "move 4, d33, is not a square"),
        ("f5d6 c3d3 cx", "move 5, cx, is not a square"),
        ("f5d6 c333", "move 3, c333, is not a square"),
        ("f5d6 c3d3 4--", "move 5, 4, is not a square"),
        ("f5d6 c3 3", "move 4, 3, is not a square"),
        ("f5 d6c3 3", "move 4, 3, is not a square"),
        ("f5 d6 3c", "move 3, 3c, is not a square"),
        ("f5 d6 c3x", "move 3, c3x, is not a square"),
        ("f5 d6 oops c3", "move 3, oops, is not a square"),
        ("f5 d6 zz yy c4 f4", "move 3, zz, is not a square"),
        ("f5d6 oops a1c4", "move 3, a1, flips nothing"),
        ("f5d6 xx d3c4", "move 3, xx, is not a square"),
        ("f5d6c#d3", "move 3, c, is not a square"),
        ("f5d6c3andsomuchmoreafterit", "move 4, andsomuchmor, is not a square"),
    ]);
}

#[test]
fn half_a_square_after_a_pass_ends_a_transcript_in_groups_with_an_error() {
    let plies = plies(&game_with_passes(), "--");
    let pass = plies.iter().position(|ply| ply == "--").unwrap();
    let text = format!("{} {} 8", plies[..2].concat(), plies[2..=pass].concat());
    assert_eq!(outcome(text), format!("move {}, 8, is not a square", pass + 1));
}

#[test]
fn binary_data_is_refused_even_with_moves_in_it() {
    let noise: Vec<u8> = (1..=255).chain(*b" f5d6c3 ").collect();
    for bytes in
        [&b"f5d6\0c3"[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"%PDF-1.4 f5d6", &noise, &[0; 64]]
    {
        assert_eq!(notation::read(bytes), Err(NotationError::Binary), "{bytes:?}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    let mut bytes = TIGER.as_bytes().to_vec();
    bytes.resize(MAX_BYTES, b' ');
    assert_eq!(outcome(&bytes), TIGER);
    bytes.push(b' ');
    assert_eq!(notation::read(&bytes), Err(NotationError::TooLarge));
}

/// A reader that looked ahead from each piece to the end of the text would not finish these.
#[test]
fn long_runs_of_one_piece_are_read_in_one_pass() {
    let repeated = |piece: &str| piece.repeat(MAX_BYTES / 8 / piece.len());
    for piece in ["[a\"", "[a“", "8/", "(;)", "://", "--------\n", "\n", "1.", "<a</"] {
        assert_eq!(
            outcome(repeated(piece).replace('[', "][")),
            "no game or position found",
            "{piece}"
        );
    }
    for piece in [&format!("{TIGER_CELLS} O "), "(;B[f5])", "[\"f5\"]", "f5d6c3 "] {
        let text = repeated(piece);
        assert_eq!(notation::read(text.as_bytes()).unwrap().len(), text.len() / piece.len());
    }
    let boards_with_no_gap = "X.".repeat(MAX_BYTES / 2);
    assert_eq!(notation::read(boards_with_no_gap.as_bytes()).unwrap().len(), MAX_BYTES / 64);
}

#[test]
fn the_nesting_limit_is_exact() {
    let forms: [fn(usize) -> String; 5] = [
        |depth| format!("{}\"f5\"{}", "[".repeat(depth), "]".repeat(depth)),
        |depth| {
            format!("{}{{\"moves\":\"f5\"}}{}", "{\"a\":".repeat(depth - 1), "}".repeat(depth - 1))
        },
        |depth| format!("{}B[f5]{}", "(;".repeat(depth), ")".repeat(depth)),
        |depth| format!("1. f5 {}{}", "(1. c4 ".repeat(depth), ")".repeat(depth)),
        |depth| format!("{}f5{}", "(".repeat(depth), ")".repeat(depth)),
    ];
    for nested in forms {
        assert_eq!(outcome(nested(MAX_NESTING)), "f5");
        for depth in [MAX_NESTING + 1, 100_000] {
            assert_eq!(notation::read(nested(depth).as_bytes()), Err(NotationError::TooDeep));
        }
    }
}
