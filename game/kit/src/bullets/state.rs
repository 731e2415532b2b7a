//! What a pool changes as it runs.

use super::{PoolModifiers, slots::Slots};
use crate::{BulletId, Packed, engine::*, targets::Grid};

#[derive(Default, Visit)]
pub(crate) struct PoolState {
    pub serial: u32,
    pub(super) modifiers: PoolModifiers,
    pub(super) slots: Slots,
    /// The `capacity` setting that the slots were last sized for.
    pub(super) sized_for: u32,
    pub(super) fired: u64,
    pub(super) hits: u64,
    pub(super) refused: u64,
    /// Bullets loaded in the last step. One whose weapon does not come back for it goes idle.
    pub(super) lent: Packed<BulletId>,
    /// Those that `show` has put out.
    pub(super) shown: Packed<BulletId>,
    /// The settings under which a tick had too many pierces and bounces.
    pub(super) overloaded_by: Option<[f32; 4]>,
    #[visit(skip)]
    pub(super) scratch: Scratch,
}

/// What lasts only through one step.
#[derive(Default)]
pub struct Scratch {
    /// Between `begin_step` and `end_step`; a disabled or faulty pool never is.
    pub open: bool,
    pub overdue: Vec<BulletId>,
    /// Bullets that weapons launched in this step, and the seconds of it that each has left.
    pub launched: Vec<(BulletId, f32)>,
    pub grid: Grid,
    pub grid_is_current: bool,
}
