//! What a pool changes as it runs.

use super::{
    BulletEvent, PoolModifiers, Run, Volley,
    looks::Tracks,
    moving::Batch,
    slots::{Ended, Moment, Slots},
};
use crate::{BulletId, Hit, Packed, Point, engine::*, targets::Grid};

#[derive(Default, Visit)]
pub(crate) struct PoolState {
    pub serial: u32,
    pub(super) modifiers: PoolModifiers,
    pub(super) slots: Slots,
    pub(super) clock_seconds: f64,
    /// Those of this tick.
    pub events: Packed<BulletEvent>,
    /// What its bullets have called for, and their weapons have yet to fire.
    pub volleys: Packed<Volley>,
    /// The patterns that fire from it, or whose bullets still act.
    pub runs: Vec<Run>,
    pub(super) tracks: Tracks,
    /// Where the middle of its orbit was as the step began, and is as it ends.
    pub(super) orbit_centres: [Option<Point>; 2],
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
    /// When it began.
    pub start: Moment,
    pub overdue: Vec<BulletId>,
    /// Bullets that weapons launched in this step, and the seconds of it that each has left.
    pub launched: Vec<(BulletId, f32)>,
    pub grid: Grid,
    pub grid_is_current: bool,
    pub batch: Batch,
    /// What each chunk works in and reports to, while it is on a thread of its own.
    pub apart: Vec<(Batch, Vec<Hit>, Vec<BulletEvent>)>,
    /// Each chunk's flights that have ended, and whether it ran out of detours.
    pub flown: Vec<(Ended, bool)>,
}
