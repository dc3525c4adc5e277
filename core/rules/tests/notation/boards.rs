use super::*;

const NO_SIDE: &str = "the board does not say whose turn it is: add X or O after it";
const BAD_BOARD: &str = "the board is not 8 rows of 8 cells, each X, O or -";

/// [`TIGER_CELLS`] with each row drawn by `draw`, which is given its number and cells.
fn rows(draw: impl Fn(usize, &str) -> String) -> String {
    (0..8).map(|row| draw(row + 1, &TIGER_CELLS[row * 8..][..8])).collect()
}

fn spaced(cells: &str, gap: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

fn drawings() -> Vec<String> {
    let signs = |[black, white, empty]: [&str; 3], text: String| {
        text.replace('X', black).replace('O', white).replace('-', empty)
    };
    let plain = || rows(|_, cells| format!("{cells}\n"));
    let frame = "  +---+---+---+---+---+---+---+---+\n";
    vec![
        TIGER_CELLS.into(),
        TIGER_CELLS.to_lowercase(),
        format!("Position: {}", signs(["*", "O", "."], TIGER_CELLS.into())),
        rows(|_, cells| format!("{cells} ")),
        spaced(TIGER_CELLS, ","),
        "8/8/2XO4/2XXX3/3OXX2/3O4/8/8".into(),
        plain(),
        plain().replacen("--XO", "-*XO", 1),
        plain().replace('\n', "\r\n\r\n"),
        signs(["B", "W", "."], plain()),
        signs(["⚫\u{fe0f}", "⚪\u{fe0f}", "🟩"], plain()),
        signs(["●", "○", "・"], plain()),
        signs(["Ｘ", "Ｏ", "－"], plain()),
        "  a b c d e f g h\n".to_owned()
            + &rows(|n, cells| format!("{n} {}\n", spaced(cells, " "))),
        rows(|n, cells| format!("{n} {} {n}   ply {n}\n", spaced(cells, " ")))
            + "  A B C D E F G H\n",
        rows(|n, cells| format!("{frame}{n} | {} |\n", spaced(&cells.replace('-', " "), " | ")))
            + frame,
    ]
}

#[test]
fn a_board_may_be_drawn_in_many_ways_and_its_side_named_in_many() {
    let captions = [
        "O",
        "w",
        "White",
        "White to move",
        "O to play",
        "White moves",
        "Turn: white",
        "White's turn",
        "Black 6, White 3, White (O) to move",
    ];
    let mut texts = Vec::new();
    for board in drawings() {
        texts.extend(captions.map(|caption| format!("{board} {caption}")));
        texts.push(format!("{board}\nLast move: c4\nWhite to move\nLegal moves: b3 b5"));
        texts.push(format!("White to move:\n{board}"));
    }
    texts.push(format!("{TIGER_CELLS}O"));
    texts.push(format!("% a comment\n{TIGER_CELLS} O; F4:+0; B3:-2;\n"));
    assert_all_give(
        &format!("{TIGER_CELLS} O"),
        &texts.iter().map(String::as_str).collect::<Vec<_>>(),
    );
}

#[test]
fn moves_after_a_board_are_played_on_it() {
    let mut texts = vec![format!("{TIGER_CELLS}Of4f6"), format!("{TIGER_CELLS} O; f4 f6")];
    for board in drawings() {
        let endings = ["O f4f6", "O\nf4\nf6", "\nWhite to move\nMoves: F4 F6", "\n1. f4 2. f6"];
        texts.extend(endings.map(|ending| format!("{board} {ending}")));
    }
    let expected = format!("{TIGER_CELLS} O\nf4f6");
    assert_all_give(&expected, &texts.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(outcome(format!("{TIGER_CELLS} O\nf5d6")), "move 1, f5, is on an occupied square");
    assert_eq!(outcome(format!("{TIGER_CELLS} O\nz9")), "move 1, z9, is not a square");
}

#[test]
fn a_side_that_cannot_move_passes_with_or_without_a_mark() {
    let cells = format!("OX{}", "-".repeat(62));
    assert_all_give(
        &format!("{cells} O\nc1"),
        &[&format!("{cells} X c1"), &format!("{cells} X --c1")],
    );
}

#[test]
fn a_picture_of_the_last_position_is_not_another_game() {
    let picture = rows(|_, cells| format!("{cells}\n"));
    assert_all_give(TIGER, &[&format!("{TIGER}\n{picture}"), &format!("{picture}{TIGER}")]);
}

#[test]
fn a_faulty_board_is_refused() {
    let picture = rows(|_, cells| format!("{cells}\n"));
    assert_all_give(NO_SIDE, &[TIGER_CELLS, &picture]);
    assert_all_give(
        BAD_BOARD,
        &[
            &format!("{} O", &TIGER_CELLS[1..]),
            &format!("-{TIGER_CELLS} O"),
            &format!("{TIGER_CELLS}X O"),
            &format!("{} O", TIGER_CELLS.replacen('X', "Z", 1)),
            &format!("{}O", &picture[9..]),
            &format!("{}O", &picture[1..]),
            &format!("{}O", picture.replacen('X', "Z", 1)),
            &format!("[FEN \"{} O\"]", &TIGER_CELLS[1..]),
            &format!("{{\"board\": \"{} O\"}}", &TIGER_CELLS[1..]),
        ],
    );
}
