//! The stack of screens.

use reversi_rules::{Side, notation::Record};

use super::{App, Destination, LessonState, Listing, Origin, PuzzleSet, PuzzleState, ReviewState};

pub(crate) struct OpenScreen {
    pub id: u64,
    pub screen: Screen,
}

pub(crate) enum Screen {
    /// Holds the colour for the game that a tap on a level would start.
    Setup {
        side: Side,
    },
    Play,
    Menu,
    Settings,
    Records,
    HowToPlay,
    About,
    Licence(usize),
    Import,
    ImportedGames {
        records: Vec<Record>,
        page_number: usize,
    },
    PastGames(Listing),
    Review(Box<ReviewState>),
    Puzzles,
    PuzzleList {
        set: PuzzleSet,
        page_number: usize,
    },
    Puzzle(Box<PuzzleState>),
    Lessons,
    Lesson(LessonState),
}

impl App {
    pub fn top(&self) -> &OpenScreen {
        &self.screens[self.screens.len() - 1]
    }

    pub(super) fn top_mut(&mut self) -> &mut Screen {
        let top = self.screens.len() - 1;
        &mut self.screens[top].screen
    }

    pub(super) fn push(&mut self, screen: Screen) {
        let id = self.fresh_id();
        self.screens.push(OpenScreen { id, screen });
    }

    /// Leaves only the game, or the choice of level before there is one.
    pub(super) fn return_to_root(&mut self) {
        self.screens.truncate(1);
        if !matches!(self.screens.first(), Some(OpenScreen { screen: Screen::Play, .. })) {
            self.screens.clear();
            let has_game = self.document.game.is_some();
            self.push(if has_game { Screen::Play } else { Screen::Setup { side: Side::Black } });
        }
    }

    pub(super) fn close(&mut self, screen_id: u64) {
        if let Some(depth @ 1..) = self.screens.iter().position(|open| open.id == screen_id) {
            self.screens.truncate(depth);
            self.dialog = None;
        }
    }

    pub(super) fn open(&mut self, destination: Destination) {
        if let Some(screen) = self.screen_for(destination) {
            self.push(screen);
            if destination == Destination::PastGames {
                self.list_games(0);
            }
        }
    }

    pub(super) fn turn_page(&mut self, number: usize) {
        match self.top_mut() {
            Screen::ImportedGames { page_number, .. } | Screen::PuzzleList { page_number, .. } => {
                *page_number = number;
            }
            Screen::PastGames(_) => self.list_games(number),
            _ => {}
        }
    }

    fn screen_for(&mut self, destination: Destination) -> Option<Screen> {
        let position_id = self.fresh_id();
        let review = |game, origin, inherited| {
            Screen::Review(Box::new(ReviewState::new(game, origin, inherited, position_id)))
        };
        let current = self.document.game.as_ref();
        Some(match destination {
            Destination::Setup => {
                let side = current.and_then(|game| game.players.you());
                Screen::Setup { side: side.unwrap_or(Side::Black) }
            }
            Destination::Menu => Screen::Menu,
            Destination::Settings => Screen::Settings,
            Destination::Records => Screen::Records,
            Destination::HowToPlay => Screen::HowToPlay,
            Destination::About => Screen::About,
            Destination::Licence(index) => Screen::Licence(index),
            Destination::Import => Screen::Import,
            Destination::PastGames => Screen::PastGames(Listing::default()),
            Destination::Puzzles => Screen::Puzzles,
            Destination::PuzzleList(set) => Screen::PuzzleList { set, page_number: 0 },
            Destination::Puzzle(set, index) => {
                let state = PuzzleState::new(set, index, &self.document.progress, position_id)?;
                Screen::Puzzle(Box::new(state))
            }
            Destination::Lessons => Screen::Lessons,
            Destination::Lesson(index) => Screen::Lesson(LessonState::new(index, position_id)?),
            Destination::ReviewCurrent => review(
                current?.game().clone(),
                Origin::Current(current?.players),
                current?.inherited_moves,
            ),
            Destination::ReviewPast(id) => {
                let Screen::PastGames(listing) = &self.top().screen else { return None };
                let past = listing.list.as_ref()?.games.iter().find(|game| game.id == id)?;
                review(past.game.clone(), Origin::Past(id, past.players), past.inherited_moves)
            }
            Destination::ReviewImported(index) => {
                let Screen::ImportedGames { records, .. } = &self.top().screen else { return None };
                let record = records.get(index)?;
                review(record.game(), Origin::imported(record), None)
            }
        })
    }
}
