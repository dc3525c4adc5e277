//! The rules, with diagrams that the rules themselves produce.

use reversi_rules::{Game, Position, SquareSet};

use crate::{
    contract::{Actor, Context, NoMessage, Route, Screen, Ui},
    parts::board::{self, Picture},
    scene::{SceneIcon, SceneMark, SceneRow, SceneScreen},
};

const FIRST_MOVE: &str = "d3";
const FLIPS_THREE_LINES: &str = "d3c3b3e3f3f4f5";
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";

pub(crate) struct HowToPlay;

impl Actor for HowToPlay {
    type Stored = ();
    type Message = NoMessage;

    fn update(&mut self, message: NoMessage, _: &mut Context<'_, Self>) {
        match message {}
    }
}

impl Screen for HowToPlay {
    fn view(&self, (): &(), ui: Ui<'_, NoMessage>) -> SceneScreen {
        let start = Picture { has_dots: true, ..Picture::default() };
        let corners =
            Picture { marks: vec![(SceneMark::Best, SquareSet::CORNERS)], ..Picture::default() };
        let figure = |key, picture: Picture<'_>| SceneRow::Diagram {
            board: board::diagram(ui, &picture),
            caption: ui.say(key),
        };
        let rows = vec![
            ui.heading("rules-goal-heading"),
            ui.paragraph("rules-goal"),
            figure("rules-start-caption", start),
            ui.heading("rules-move-heading"),
            ui.paragraph("rules-move"),
            figure("rules-first-move-caption", showing_flips(FIRST_MOVE)),
            ui.paragraph("rules-lines"),
            figure("rules-lines-caption", showing_flips(FLIPS_THREE_LINES)),
            ui.heading("rules-pass-heading"),
            ui.paragraph("rules-pass"),
            figure("rules-pass-caption", after(BLACK_MUST_PASS)),
            ui.heading("rules-end-heading"),
            ui.paragraph("rules-end"),
            ui.heading("rules-tip-heading"),
            ui.paragraph("rules-tip"),
            figure("rules-corners-caption", corners),
            ui.route_item("lessons", SceneIcon::Lesson, Route::Lessons),
        ];
        ui.page(ui.say("how-to-play"), rows)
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
    let marks = picture.last_turn.map(|turn| (SceneMark::Focus, turn.flips));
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
