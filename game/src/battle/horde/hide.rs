//! What protects a monster, and where it is weak.

use crate::kit::{Point, engine::*};

/// A boss's hide.
#[derive(Clone, Debug, Visit, Reflect)]
#[visit(optional)]
pub struct Hide {
    /// The share of all damage that it turns, unless the pointer is on its weak point.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub turns: InheritableVariable<f32>,
    /// Above 0, nothing hurts it but for this many seconds after lightning has reached it through an arrow.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.5)]
    pub bared_seconds: InheritableVariable<f32>,
    /// Its weak point, in units from the middle of its picture.
    #[reflect(min_value = -100.0, max_value = 100.0, step = 0.05)]
    pub weak_point: InheritableVariable<Point>,
    /// The pointer is on the weak point within this many units of it; 0 is none.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub weak_radius: InheritableVariable<f32>,
    /// Times the damage that arrows then do.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 0.25)]
    pub weak_factor: InheritableVariable<f32>,
}

impl Default for Hide {
    fn default() -> Self {
        let [turns, bared_seconds, weak_radius] = Default::default();
        Self {
            turns,
            bared_seconds,
            weak_point: Default::default(),
            weak_radius,
            weak_factor: 2.0.into(),
        }
    }
}
