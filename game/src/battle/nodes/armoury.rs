//! The weapons that effects fire: one hidden instance of each prefab.

use crate::kit::{
    BulletPool, Firing, Hitbox, Lightning, Modifier, Point, Weapon, engine::*, heading,
};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};

/// Units a second at which what bullets orbit follows the pointer.
const FOLLOWING_SPEED: f32 = 9.0;

#[derive(Default, Visit)]
pub struct Armoury {
    /// For each of the plan's weapons, the node of its Weapon and of that one's pool.
    weapons: Vec<Handle<Node>>,
    pools: Vec<Handle<Node>>,
}

impl Armoury {
    /// Makes those that are not yet made.
    pub fn stock(&mut self, prefabs: &[ModelResource], scene: &mut Scene) {
        for prefab in &prefabs[self.weapons.len()..] {
            let (root, graph) = (prefab.instantiate(scene), &mut scene.graph);
            let node = graph.find_handle(root, &mut |node| node.has_script::<Weapon>());
            let (pool, picture) =
                script_mut::<Weapon>(graph, node).map_or_else(Default::default, |weapon| {
                    (*weapon.firing, *weapon.shows_loaded) = (Firing::Scripted, false);
                    (*weapon.pool, *weapon.picture)
                });
            graph.try_get_node_mut(picture).map(|picture| picture.set_visibility(false)).ok();
            self.weapons.push(node);
            self.pools.push(pool);
        }
    }

    /// Which weapon a pool belongs to, if any.
    pub fn weapon_of(&self, pool: Handle<Node>) -> Option<usize> {
        self.pools.iter().position(|&own| own == pool)
    }

    /// Moves each node that bullets orbit toward the pointer.
    pub fn follow(&self, pointer: Point, seconds: f32, graph: &mut Graph) {
        for &pool in &self.pools {
            let hub = script::<BulletPool>(graph, pool).map(|pool| *pool.course.orbit);
            if let Ok(hub) = graph.try_get_node_mut(hub.unwrap_or_default()) {
                let way = pointer - hub.local_transform().position().xy();
                hub.local_transform_mut()
                    .offset(way.cap_magnitude(FOLLOWING_SPEED * seconds).push(0.0));
            }
        }
    }

    pub fn fire(
        &self,
        weapon: usize,
        (origin, direction): (Point, Point),
        damage: f32,
        spared: Option<Handle<Node>>,
        seed: u64,
        graph: &mut Graph,
    ) {
        let spared = spared.and_then(|node| script(graph, node)).map(Hitbox::target_id);
        let damage = Modifier { times: damage, ..Modifier::NONE };
        if let Some(arcs) = script_mut::<Lightning>(graph, self.pools[weapon]) {
            arcs.modifiers_mut().damage = damage;
        }
        lend(graph, self.weapons[weapon], |weapon: &mut Weapon, graph| {
            if let Some(pool) = script_mut::<BulletPool>(graph, *weapon.pool) {
                pool.modifiers_mut().damage = damage;
                weapon.fire_past(
                    spared.unwrap_or_default(),
                    pool,
                    origin,
                    heading(direction),
                    seed,
                );
            }
        });
    }
}
