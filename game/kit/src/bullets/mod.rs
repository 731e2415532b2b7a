//! Bullets as packed data. A [`BulletPool`] holds the settings, and `slots` keeps the bullets.
//! `steering`, `aging` with its `course`, and BulletML's `runs` bend their paths; `flight` moves them and finds their
//! hits. That leaves `events`, at which `fires` has other weapons shoot. `looks` is only drawn.

mod aging;
mod arc;
mod bullet;
mod course;
mod events;
mod fires;
mod flight;
mod lanes;
mod looks;
mod moving;
mod pool;
mod runs;
mod settings;
mod slots;
mod state;
mod steering;
mod step;
#[cfg(test)]
mod tests;
mod trial;

pub use bullet::{Bullet, Shot};
pub use course::Course;
pub use events::{BulletEvent, EventKind};
pub use fires::Fires;
pub use looks::{OverLife, Trail};
pub use pool::Counts;
pub use settings::{AtColliders, BounceOff, BulletPool, MOST_BULLETS, PoolModifiers, WhenFull};
pub use trial::{Conditions, Trial};
pub(crate) use {
    fires::Volley,
    looks::Pictures,
    runs::{Emitter, Run},
    step::Around,
};
