//! The rules, with diagrams that the rules themselves produce.

use reversi_rules::{Game, Position, SquareSet};
use reversi_text::say;

use super::{Presenter, board::Picture};
use crate::{ControlIcon, PageRow, ScreenView, SquareMark, flow::Destination};

const FIRST_MOVE: &str = "d3";
const FLIPS_THREE_LINES: &str = "d3c3b3e3f3f4f5";
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";

impl Presenter<'_> {
    pub(super) fn how_to_play(self) -> ScreenView {
        let start = Picture { has_dots: true, ..Picture::default() };
        let corners =
            Picture { marks: vec![(SquareMark::Best, SquareSet::CORNERS)], ..Picture::default() };
        let figure = |key, picture: Picture<'_>| PageRow::Diagram {
            board: self.diagram(&picture),
            caption: say!(self.text, key),
        };
        let rows = vec![
            self.heading("rules-goal-heading"),
            self.paragraph("rules-goal"),
            figure("rules-start-caption", start),
            self.heading("rules-move-heading"),
            self.paragraph("rules-move"),
            figure("rules-first-move-caption", showing_flips(FIRST_MOVE)),
            self.paragraph("rules-lines"),
            figure("rules-lines-caption", showing_flips(FLIPS_THREE_LINES)),
            self.heading("rules-pass-heading"),
            self.paragraph("rules-pass"),
            figure("rules-pass-caption", after(BLACK_MUST_PASS)),
            self.heading("rules-end-heading"),
            self.paragraph("rules-end"),
            self.heading("rules-tip-heading"),
            self.paragraph("rules-tip"),
            figure("rules-corners-caption", corners),
            self.page_link("lessons", ControlIcon::Lesson, Destination::Lessons),
        ];
        self.page(say!(self.text, "how-to-play"), rows)
    }
}

fn after(transcript: &str) -> Picture<'static> {
    let game = Game::from_transcript(Position::START, transcript).unwrap_or_default();
    Picture {
        position: game.position(),
        last_turn: game.turns().last().copied(),
        ..Picture::default()
    }
}

fn showing_flips(transcript: &str) -> Picture<'static> {
    let picture = after(transcript);
    let marks = picture.last_turn.map(|turn| (SquareMark::Focus, turn.flips));
    Picture { marks: marks.into_iter().collect(), ..picture }
}

#[cfg(test)]
mod tests {
    use reversi_rules::Side;

    use super::*;

    #[test]
    fn each_diagram_shows_what_its_caption_says() {
        let first = after(FIRST_MOVE).last_turn.unwrap();
        assert_eq!(first.flips.to_string(), "d4");
        assert_eq!([Side::Black, Side::White].map(|side| first.after.count(side)), [4, 1]);

        let triple = after(FLIPS_THREE_LINES).last_turn.unwrap();
        assert_eq!((triple.side(), triple.square.to_string().as_str()), (Side::Black, "f5"));
        assert_eq!((triple.flips & SquareSet::from(triple.square).neighbours()).len(), 3);

        assert_eq!(after(BLACK_MUST_PASS).last_turn.unwrap().passer(), Some(Side::Black));
    }
}
