//! The `Hitbox` script.

use super::{Target, TargetId};
use crate::{Placement, Point, Running, Settings, Tick, engine::*};

choice! {
    /// The outline of a hit box.
    pub enum HitboxShape("0d0f3f0e-6f0b-4a56-9a43-5b1f7c0f4a11") {
        /// A circle of `radius`.
        #[default]
        Circle,
        /// A box of `size`, which turns with the node.
        Box,
    }
}

/// Lets bullets, beams and lightning hit this node. Another script reads the hits with
/// `Arena::hits_on`. The shape follows the node's position and rotation, but not its scale.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6b1d7c52-3f0a-4c8e-9d27-81a4e5f0b3c6")]
#[visit(optional)]
pub struct Hitbox {
    /// Off, nothing hits this target, homes on it or finds it in a query.
    pub active: InheritableVariable<bool>,
    /// A circle of Radius, or a box of Size.
    pub shape: InheritableVariable<HitboxShape>,
    /// The circle's radius, in units.
    #[reflect(min_value = 0.001, max_value = 10000.0, step = 0.05)]
    pub radius: InheritableVariable<f32>,
    /// The box's width and height, in units.
    #[reflect(min_value = 0.001, max_value = 10000.0, step = 0.05)]
    pub size: InheritableVariable<Point>,
    /// The shape's centre, in units along the node's own axes.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.05)]
    pub offset: InheritableVariable<Point>,
    /// The number of its side. Bullets, beams and lightning with the same number pass through it.
    #[reflect(min_value = 0.0, max_value = 255.0)]
    pub team: InheritableVariable<u32>,
    /// On, it meets the bullets that it passes, however fast it moves. Turn it off for a node that
    /// jumps from place to place.
    pub swept: InheritableVariable<bool>,
    #[reflect(hidden)]
    pub(crate) state: Running<HitboxState>,
}

#[derive(Default, Visit)]
#[visit(optional)]
pub(crate) struct HitboxState {
    pub serial: u32,
    centre: Option<Point>,
    velocity: Point,
    /// Where it was last put in the list of targets.
    pub index: usize,
}

impl Default for Hitbox {
    fn default() -> Self {
        Self {
            active: true.into(),
            shape: Default::default(),
            radius: 0.3.into(),
            size: Point::new(0.6, 0.6).into(),
            offset: Default::default(),
            team: 1.into(),
            swept: true.into(),
            state: Default::default(),
        }
    }
}

impl Settings for Hitbox {}

impl Hitbox {
    /// The id under which [`Targets`](super::Targets) lists this hit box.
    pub fn target_id(&self) -> TargetId {
        TargetId(self.state.serial)
    }

    /// Says that its node has jumped in this tick, and so passed nothing on the way.
    pub fn teleported(&mut self) {
        self.state.centre = None;
    }

    /// The target that this is now, unless it is switched off.
    #[inline]
    pub(crate) fn step(
        &mut self,
        node: Handle<Node>,
        placement: Option<Placement>,
        tick: Tick,
    ) -> Option<Target> {
        let Some(placement) = placement.filter(|_| *self.active) else {
            (self.state.centre, self.state.velocity) = Default::default();
            return None;
        };
        let centre = placement.point(*self.offset);
        if let Some(last) = self.state.centre.replace(centre)
            && tick.seconds > 0.0
        {
            self.state.velocity = (centre - last) / tick.seconds;
        }
        let (radius, half_size) = match *self.shape {
            HitboxShape::Circle => (*self.radius, Point::zeros()),
            HitboxShape::Box => (0.0, *self.size / 2.0),
        };
        // A shorter step can miss only the slightest graze.
        let half_across = radius + half_size.min();
        let is_fast =
            (self.state.velocity * tick.seconds).norm_squared() > half_across.powi(2) / 4.0;
        Some(Target {
            centre,
            radius,
            half_size,
            axis: placement.x_axis,
            velocity: self.state.velocity,
            team: *self.team,
            id: self.target_id(),
            node: node.into(),
            bullet: Default::default(),
            swept_seconds: if *self.swept && is_fast { tick.seconds } else { 0.0 },
        })
    }
}
