//! Bullets that fire.

use super::{BulletEvent, EventKind};
use crate::{PackedNode, engine::*};
use bytemuck::{Pod, Zeroable};

/// The weapons that a pool's bullets fire. Each fires one volley from where the bullet is, as if
/// the bullet were its parent.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Fires {
    /// The node whose Weapon a bullet fires as it hits a target, or is stopped by a collider.
    pub on_hit: InheritableVariable<Handle<Node>>,
    /// The one that it fires as its lifetime ends, or as it is shot down.
    pub on_end: InheritableVariable<Handle<Node>>,
    /// The one that it fires again and again as it flies.
    pub on_timer: InheritableVariable<Handle<Node>>,
    /// Seconds between those volleys.
    #[reflect(min_value = 0.01, max_value = 3600.0, step = 0.05)]
    pub every_seconds: InheritableVariable<f32>,
}

impl Default for Fires {
    fn default() -> Self {
        let [on_hit, on_end, on_timer] = Default::default();
        Self { on_hit, on_end, on_timer, every_seconds: 0.5.into() }
    }
}

/// A volley that a bullet has called for.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Volley {
    pub weapon: PackedNode,
    pub event: BulletEvent,
}

impl Fires {
    /// Each field's path and its weapon, for those that are set.
    pub(crate) fn weapons(&self) -> impl Iterator<Item = (&'static str, Handle<Node>)> + use<> {
        let names = ["fires.on_hit", "fires.on_end", "fires.on_timer"];
        let weapons = [*self.on_hit, *self.on_end, *self.on_timer];
        names.into_iter().zip(weapons).filter(|(_, weapon)| weapon.is_some())
    }

    pub(super) fn volley_at(&self, &event: &BulletEvent) -> Option<Volley> {
        let weapon = match event.kind() {
            EventKind::Hit | EventKind::Blocked => *self.on_hit,
            EventKind::Expired | EventKind::ShotDown => *self.on_end,
            EventKind::Timer => *self.on_timer,
            EventKind::Bounced | EventKind::Left => Handle::NONE,
        };
        weapon.is_some().then(|| Volley { weapon: weapon.into(), event })
    }
}
