use reversi_text::Catalogue;

use crate::{
    device::{DeviceEnvironment, ShellKind},
    model::{Records, Settings},
};

/// What every feature may read, and none may change from here.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub text: Catalogue,
    pub settings: &'a Settings,
    pub records: &'a Records,
    pub environment: &'a DeviceEnvironment,
    pub shell: ShellKind,
}
