//! The `Patrol` script.

use crate::kit::{Arena, Point, Running, chance, engine::*};
use fyrox::core::algebra::Vector3;
use std::f64::consts::TAU;

/// Sways this node to and fro about the place where it was put. The scene's seed decides where
/// in the sway it starts.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3e9b5d21-a7c4-4086-9f3b-c1d8e6a0f572")]
#[visit(optional)]
pub struct Patrol {
    /// From the middle of the sway to either end, in units.
    #[reflect(min_value = -100.0, max_value = 100.0, step = 0.1)]
    pub sway: InheritableVariable<Point>,
    /// Seconds for there and back.
    #[reflect(min_value = 0.1, max_value = 3600.0, step = 0.5)]
    pub period_seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    state: Running<PatrolState>,
}

#[derive(Default, Visit)]
#[visit(optional)]
struct PatrolState {
    home: Vector3<f32>,
    /// Where this script last put the node.
    placed: Option<Vector3<f32>>,
    turns: f64,
}

impl Default for Patrol {
    fn default() -> Self {
        Self {
            sway: Point::new(0.0, 0.8).into(),
            period_seconds: 6.0.into(),
            state: Default::default(),
        }
    }
}

impl ScriptTrait for Patrol {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (graph, state) = (&mut context.scene.graph, &mut *self.state);
        let position = **graph[context.handle].local_transform().position();
        if state.placed.is_none()
            && let Some(arena) = Arena::join(graph)
        {
            let place = position.x.to_bits() ^ position.y.to_bits().rotate_left(16);
            state.turns = chance::between(&mut arena.chance(b"sway", place), 0.0, 1.0).into();
        }
        // Something else has moved it, such as a scene saved while the game runs.
        if state.placed != Some(position) {
            state.home = position;
        }
        state.turns += f64::from(Arena::seconds_in(graph, context.dt) / *self.period_seconds);
        let position =
            state.home + (*self.sway * libm::sin(state.turns * TAU) as f32).to_homogeneous();
        graph[context.handle].local_transform_mut().set_position(position);
        state.placed = Some(position);
        Ok(())
    }
}
