//! The weapons that effects fire: one hidden instance of each prefab.

use crate::kit::{BulletPool, Firing, Modifier, Point, Weapon, engine::*, heading};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};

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

    pub fn fire(
        &self,
        weapon: usize,
        (origin, direction): (Point, Point),
        damage: f32,
        seed: u64,
        graph: &mut Graph,
    ) {
        lend(graph, self.weapons[weapon], |weapon: &mut Weapon, graph| {
            if let Some(pool) = script_mut::<BulletPool>(graph, *weapon.pool) {
                pool.modifiers_mut().damage = Modifier { times: damage, ..Modifier::NONE };
                weapon.fire_from(pool, origin, heading(direction), seed);
            }
        });
    }
}
