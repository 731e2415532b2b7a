//! The `Shield` script.

use super::marker::mark;
use crate::kit::{Arena, BulletPool, Placement, Running, engine::*};

/// A circle round this node that turns a pool's bullets back, or now and then clears them.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e27c94a1-5b3d-4f80-a6c2-1d9f7e04b385")]
#[visit(optional)]
pub struct Shield {
    /// The node whose BulletPool's bullets it acts on.
    pub pool: InheritableVariable<Handle<Node>>,
    /// In units.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub radius: InheritableVariable<f32>,
    /// A bullet that it turns back joins this team.
    #[reflect(min_value = 0.0, max_value = 255.0)]
    pub team: InheritableVariable<u32>,
    /// And is drawn with this atlas frame.
    #[reflect(min_value = 0.0, max_value = 65535.0)]
    pub frame: InheritableVariable<u32>,
    /// Above 0 it turns none back, but clears the circle this often, and leaves a mark of this
    /// node's own BulletPool for each bullet.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1)]
    pub clear_seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    charged_seconds: Running<f32>,
}

impl Default for Shield {
    fn default() -> Self {
        let (pool, team, frame, clear_seconds, charged_seconds) = Default::default();
        Self { pool, radius: 0.6.into(), team, frame, clear_seconds, charged_seconds }
    }
}

impl ScriptTrait for Shield {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        *self.charged_seconds += Arena::seconds_in(graph, context.dt);
        let centre = Placement::of(graph, context.handle).map(|place| place.origin);
        let Some((centre, pool)) = centre.zip(script_mut::<BulletPool>(graph, *self.pool)) else {
            return Ok(());
        };
        if *self.clear_seconds == 0.0 {
            pool.change_within(centre, *self.radius, |bullet| {
                let outward = (bullet.position - centre).try_normalize(0.0).unwrap_or_default();
                bullet.velocity -= outward * 2.0 * bullet.velocity.dot(&outward).min(0.0);
                (bullet.team, bullet.frame) = (*self.team, *self.frame);
            });
        } else if *self.charged_seconds >= *self.clear_seconds {
            *self.charged_seconds = 0.0;
            for bullet in pool.clear_within(centre, *self.radius) {
                mark(graph, context.handle, bullet.position, 0);
            }
        }
        Ok(())
    }
}
