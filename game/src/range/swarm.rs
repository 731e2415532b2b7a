//! The `Swarm` script.

use crate::kit::{
    Arena, BulletPool, FIELD_SIZE, Fault, MOST_BULLETS, Point, Running, Settings,
    chance::{Chance, either_way},
    check_link, direction,
    engine::*,
};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use rand::Rng;
use std::sync::LazyLock;

/// Runs the standard bullet workload: it scatters targets over the field, and replaces each bullet
/// that hits or leaves with one at a random place.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1b6f9a48-d3e7-4c20-85b9-7c2a0f4e8d35")]
#[visit(optional)]
pub struct Swarm {
    /// The node whose BulletPool it keeps busy.
    pub pool: InheritableVariable<Handle<Node>>,
    /// Bullets kept flying.
    #[reflect(min_value = 0.0, max_value = 4000000.0)]
    pub bullets: InheritableVariable<u32>,
    /// The prefab of one target.
    pub target: InheritableVariable<Option<ModelResource>>,
    /// Targets made when the scene starts.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub targets: InheritableVariable<u32>,
    /// The width and height of the area that they start in, in units.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub target_area: InheritableVariable<Point>,
    #[reflect(hidden)]
    has_scattered: Running<bool>,
}

impl Default for Swarm {
    fn default() -> Self {
        Self {
            pool: Default::default(),
            bullets: 100_000.into(),
            target: Default::default(),
            targets: 500.into(),
            target_area: FIELD_SIZE.into(),
            has_scattered: Default::default(),
        }
    }
}

impl Settings for Swarm {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        check_link::<BulletPool>(graph, "pool", *self.pool, "BulletPool")
    }
}

#[inline]
fn anywhere(chance: &mut Chance, size: Point) -> Point {
    Point::new(either_way(chance, size.x / 2.0), either_way(chance, size.y / 2.0))
}

/// Looked up, so that the workload times the pool and not a sine and a cosine.
static DIRECTIONS: LazyLock<[Point; 1024]> =
    LazyLock::new(|| std::array::from_fn(|index| direction(index as f32 * 360.0 / 1024.0)));

impl ScriptTrait for Swarm {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(arena) = Arena::join(&mut context.scene.graph) else { return Ok(()) };
        let mut chance = arena.chance(b"swrm", 0);
        if !std::mem::replace(&mut *self.has_scattered, true)
            && let Some(prefab) = self.target.as_ref().filter(|prefab| prefab.is_ok())
        {
            for _ in 0..*self.targets {
                let position = anywhere(&mut chance, *self.target_area).to_homogeneous();
                prefab.instantiate_at(context.scene, position, Default::default());
            }
        }
        if let Some(pool) = script_mut::<BulletPool>(&mut context.scene.graph, *self.pool) {
            let directions = &*DIRECTIONS;
            for _ in pool.counts().flying..(*self.bullets).min(MOST_BULLETS) as usize {
                // One draw has bits enough for a place and a direction.
                let bits = chance.next_u64();
                let share = |shift: u32| (bits >> shift & 0xff_ffff) as f32 / 16_777_216.0 - 0.5;
                let place = FIELD_SIZE.component_mul(&Point::new(share(40), share(16)));
                pool.fire(pool.shot(place, directions[bits as usize % directions.len()]));
            }
        }
        Ok(())
    }
}
