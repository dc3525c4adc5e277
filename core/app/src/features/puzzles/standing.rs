use time::Date;

use crate::{
    contract::{Actor, Context, Facts},
    model::Rating,
};

/// What the choice of a puzzle depends on, beside the player's progress.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub today: Date,
    pub rating: Rating,
}

impl Standing {
    pub fn handling(cx: &Context<'_, impl Actor>) -> Self {
        Self { today: cx.now().date(), rating: cx.rating() }
    }

    pub fn drawing(facts: Facts<'_>) -> Self {
        Self { today: facts.today, rating: facts.records.rating() }
    }
}
