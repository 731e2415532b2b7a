//! The `Drifter` script.

use crate::kit::{Arena, FIELD_SIZE, Hitbox, Point, Running, direction, engine::*};

/// A target of the standard bullet workload: it drifts, wraps round the field, and adds up the
/// damage of its hits.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c90d4f73-6b28-4e51-a3d7-2f8c5e1b7a94")]
#[visit(optional)]
pub struct Drifter {
    /// World units a second.
    #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.1)]
    pub velocity: InheritableVariable<Point>,
    #[reflect(hidden)]
    damage: Running<f64>,
}

impl Default for Drifter {
    fn default() -> Self {
        Self { velocity: (direction(0.0) * -0.5).into(), damage: Default::default() }
    }
}

impl Drifter {
    /// The damage that it has taken so far.
    pub fn damage(&self) -> f64 {
        *self.damage
    }
}

impl ScriptTrait for Drifter {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        *self.damage +=
            Arena::hits_on(graph, context.handle).map(|hit| f64::from(hit.damage)).sum::<f64>();
        let step = *self.velocity * Arena::seconds_in(graph, context.dt);
        let transform = graph[context.handle].local_transform_mut();
        let position = **transform.position();
        let wrapped = (position.xy() + step).zip_map(&FIELD_SIZE, libm::remainderf);
        transform.set_position(wrapped.push(position.z));
        if wrapped != position.xy() + step {
            script_mut::<Hitbox>(graph, context.handle).map(Hitbox::teleported);
        }
        Ok(())
    }
}
