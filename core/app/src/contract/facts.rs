use reversi_text::Catalogue;
use time::Date;

use super::Overview;
use crate::{
    device::{DeviceEnvironment, ShellKind},
    model::{History, Records, Settings},
};

/// What every feature may read, and none may change from here.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub text: Catalogue,
    pub settings: &'a Settings,
    pub records: &'a Records,
    pub history: &'a History,
    pub overview: &'a dyn Overview,
    /// All is drawn again when it changes.
    pub today: Date,
    pub environment: &'a DeviceEnvironment,
    pub shell: ShellKind,
}
