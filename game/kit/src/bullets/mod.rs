//! Bullets as packed data. A [`BulletPool`] holds the settings; `slots` keeps the bullets,
//! `steering` bends their paths and `flight` moves them and finds their hits.

mod arc;
mod flight;
mod pool;
mod settings;
mod slots;
mod state;
mod steering;
mod step;

pub use pool::{Counts, Shot};
pub use settings::{BounceOff, BulletPool, MOST_BULLETS, PoolModifiers, WhenFull};
pub use slots::Bullet;
