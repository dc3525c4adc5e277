//! Notices and one-off cues.

use reversi_rules::Turn;

use super::App;
use crate::{
    CueKind, CueView, SoundEffectKind, phrases,
    storage::{Damage, SaveError},
};

/// Bounds the view for a shell that never acknowledges.
const MOST_CUES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    NotSaving(SaveError),
    SaveDamaged(Damage),
    NotDeleted,
    SavingResumed,
    Copied,
}

impl Notice {
    /// A warning stays until it is dismissed; the others leave by themselves.
    pub fn is_warning(self) -> bool {
        !matches!(self, Self::SavingResumed | Self::Copied)
    }
}

#[derive(Default)]
pub(crate) struct Feedback {
    /// With their ids. The last is the one on show.
    pub notices: Vec<(u64, Notice)>,
    pub cues: Vec<CueView>,
    pub save_error: Option<SaveError>,
    last_cue_id: u64,
}

impl Feedback {
    pub(super) fn cue(&mut self, kind: CueKind) {
        if self.cues.len() == MOST_CUES {
            self.cues.remove(0);
        }
        self.last_cue_id += 1;
        self.cues.push(CueView { id: self.last_cue_id, kind });
    }

    pub(super) fn announce(&mut self, text: String) {
        self.cue(CueKind::Announce { text });
    }

    pub(super) fn acknowledge(&mut self, cue_id: u64) {
        self.cues.retain(|cue| cue.id > cue_id);
    }

    pub(super) fn dismiss(&mut self, notice_id: u64) {
        self.notices.retain(|&(id, _)| id != notice_id);
    }
}

impl App {
    pub(super) fn notify(&mut self, notice: Notice) {
        let id = self.fresh_id();
        self.feedback.notices.retain(|&(_, old)| old != notice && old.is_warning());
        self.feedback.notices.push((id, notice));
        self.feedback.announce(phrases::notice(self.text, notice));
    }

    pub(super) fn report_load(&mut self, damage: Option<Damage>, save_error: Option<SaveError>) {
        if let Some(damage) = damage {
            self.notify(Notice::SaveDamaged(damage));
        }
        // Last, so that it is the one on show.
        self.report_saving(save_error);
    }

    /// Speaks up only when the state of saving changes, so a dismissed warning stays away.
    pub(super) fn report_saving(&mut self, error: Option<SaveError>) {
        if std::mem::replace(&mut self.feedback.save_error, error) != error {
            self.feedback.notices.retain(|(_, old)| !matches!(old, Notice::NotSaving(_)));
            self.notify(error.map_or(Notice::SavingResumed, Notice::NotSaving));
        }
    }

    pub(super) fn sound(&mut self, effect: SoundEffectKind) {
        if self.document.settings.sound {
            self.feedback.cue(CueKind::Sound { effect });
        }
    }

    pub(super) fn sound_outcome(&mut self, went_well: bool) {
        self.sound(if went_well { SoundEffectKind::Success } else { SoundEffectKind::Setback });
    }

    /// The sound, the touch and the words of a disc going down.
    pub(super) fn cue_turn(&mut self, turn: &Turn, you: Option<reversi_rules::Side>) {
        self.sound(SoundEffectKind::Place);
        if self.document.settings.haptics {
            self.feedback.cue(CueKind::Haptic);
        }
        self.feedback.announce(phrases::turn(self.text, turn, you));
    }

    /// Reads out the top screen's status and banner, after a change that is otherwise only seen.
    pub(super) fn announce_board(&mut self) {
        if let Some(words) = self.board_in_words() {
            self.feedback.announce(words);
        }
    }
}
