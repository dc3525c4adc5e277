//! Feedback that several screens give alike.

use reversi_rules::{Game, Side, Turn, notation};

use super::phrases;
use crate::{
    contract::{Actor, Context},
    scene::{SceneCueKind, SoundEffectKind},
};

/// The sound, the touch and the words of a disc going down.
pub(crate) fn turn(cx: &mut Context<'_, impl Actor>, turn: &Turn, you: Option<Side>) {
    disc(cx, phrases::turn(cx.text(), turn, you));
}

/// The same, in other words.
pub(crate) fn disc(cx: &mut Context<'_, impl Actor>, spoken: String) {
    cx.sound(SoundEffectKind::Place);
    cx.cue(SceneCueKind::Haptic);
    cx.announce(spoken);
}

pub(crate) fn outcome(cx: &mut Context<'_, impl Actor>, went_well: bool) {
    cx.sound(if went_well { SoundEffectKind::Success } else { SoundEffectKind::Setback });
}

pub(crate) fn copy(cx: &mut Context<'_, impl Actor>, game: &Game) {
    cx.cue(SceneCueKind::CopyText { text: notation::write(game) });
    cx.remark("notice-copied");
}

pub(crate) fn share(cx: &mut Context<'_, impl Actor>, game: &Game) {
    cx.cue(SceneCueKind::ShareText { text: notation::write(game) });
}
