//! The `Swarm` script.

use crate::kit::{
    Arena, BulletPool, FIELD_SIZE, Fault, MOST_BULLETS, Point, Running, Settings,
    chance::{Chance, either_way},
    check_link,
    engine::*,
};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};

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

/// Picking points until one lies in a circle is quicker than a sine and a cosine.
#[inline]
fn any_direction(chance: &mut Chance) -> Point {
    loop {
        let point = anywhere(chance, Point::repeat(2.0));
        if (1e-6..=1.0).contains(&point.norm_squared()) {
            return point.normalize();
        }
    }
}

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
        let node = context.scene.graph.try_get_node_mut(*self.pool).ok();
        if let Some(pool) = node.and_then(|node| node.try_get_script_mut::<BulletPool>()) {
            for _ in pool.counts().flying..(*self.bullets).min(MOST_BULLETS) as usize {
                pool.fire(pool.shot(anywhere(&mut chance, FIELD_SIZE), any_direction(&mut chance)));
            }
        }
        Ok(())
    }
}
