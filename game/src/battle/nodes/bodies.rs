//! Monsters' nodes: one for each enemy, which follows it.

use crate::{
    battle::{Enemy, Kind, Monster},
    kit::{
        Beam, BulletPool, Command, Firing, Hitbox, HitboxShape, Lightning, Packed, PackedNode,
        Weapon, engine::*,
    },
};
use bytemuck::{Pod, Zeroable};
use fyrox::{
    resource::model::{ModelResource, ModelResourceExtension},
    scene::dim2::rectangle::Rectangle,
};

/// A boss's weapon gains this many bullets in each phase.
const BULLETS_A_PHASE: u32 = 2;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Body {
    enemy: u32,
    node: PackedNode,
    /// 0 or 1.
    disarmed: u32,
    /// Likewise: it was keeping a special up in the last tick.
    held: u32,
}

#[derive(Default, Visit)]
pub struct Bodies {
    /// In the order of their enemies' ids.
    bodies: Packed<Body>,
    last_enemy: u32,
}

impl Bodies {
    pub fn node(&self, enemy: u32) -> Option<Handle<Node>> {
        let index = self.bodies.binary_search_by_key(&enemy, |body| body.enemy).ok()?;
        Some(self.bodies[index].node.into())
    }

    /// Makes, moves and removes nodes to match the enemies. One whose node has been deleted dies.
    pub fn follow(&mut self, enemies: &mut [Enemy], prefabs: &[ModelResource], scene: &mut Scene) {
        for enemy in &enemies[enemies.partition_point(|enemy| enemy.id <= self.last_enemy)..] {
            let node = prefabs[enemy.kind].instantiate(scene);
            script_mut::<Monster>(&mut scene.graph, node)
                .into_iter()
                .for_each(|monster| monster.embody(enemy));
            if enemy.elite.is_some() {
                enlarge(&mut scene.graph[node], enemy.size());
            }
            self.bodies.push(Body { enemy: enemy.id, node: node.into(), disarmed: 0, held: 0 });
            self.last_enemy = enemy.id;
        }
        let (graph, mut enemies) = (&mut scene.graph, enemies.iter_mut().peekable());
        self.bodies.retain_mut(|body| {
            let node = body.node.into();
            let Some(enemy) = enemies.next_if(|enemy| enemy.id == body.enemy) else {
                return lingers(node, graph);
            };
            let Ok(own) = graph.try_get_node_mut(node) else {
                enemy.health = 0.0;
                return true;
            };
            // The depth is the Spectacle's to choose.
            let depth = own.local_transform().position().z;
            own.local_transform_mut().set_position(enemy.position.push(depth));
            if enemy.phase > 0
                && let Some(weapon) = own_weapon(node, 0, graph)
            {
                weapon.modifiers_mut().bullets_per_volley.add =
                    (BULLETS_A_PHASE * enemy.phase) as f32;
            }
            let is_held = enemy.wind_up.is_held && enemy.is_alive();
            if std::mem::replace(&mut body.held, is_held.into()) == 1 && !is_held {
                for part in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
                    graph[part].try_get_scripts_mut::<Beam>().for_each(Beam::stop);
                    let weapons = graph[part].try_get_scripts_mut::<Weapon>();
                    weapons
                        .filter(|weapon| weapon.bulletml.is_some())
                        .for_each(|weapon| weapon.obey(Command::Release));
                }
            }
            if enemy.counted && std::mem::replace(&mut body.disarmed, 1) == 0 {
                disarm(node, graph);
            }
            true
        });
    }

    pub fn throw(&self, enemy: u32, turn: usize, graph: &mut Graph) {
        let body = self.bodies.iter().find(|body| body.enemy == enemy && body.disarmed == 0);
        if let Some(body) = body
            && let Some(weapon) = own_weapon(body.node.into(), turn, graph)
        {
            weapon.obey(Command::Press);
            // A pattern runs for as long as the special is kept up.
            if weapon.bulletml.is_none() || body.held == 0 {
                weapon.obey(Command::Release);
            }
        }
    }
}

fn enlarge(node: &mut Node, size: f32) {
    let scale = **node.local_transform().scale();
    node.local_transform_mut().set_scale((scale.xy() * size).push(scale.z));
    for hitbox in node.try_get_scripts_mut::<Hitbox>() {
        *hitbox.radius *= size;
        *hitbox.size *= size;
        *hitbox.offset *= size;
    }
}

fn own_weapon(node: Handle<Node>, turn: usize, graph: &mut Graph) -> Option<&mut Weapon> {
    let weapon = *script::<Monster>(graph, node)?.special(turn).weapon;
    script_mut(graph, weapon)
}

/// A corpse can be hit no more, and nothing on it fires again.
fn disarm(root: Handle<Node>, graph: &mut Graph) {
    for node in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        graph[node].try_get_scripts_mut::<Hitbox>().for_each(|hitbox| *hitbox.active = false);
        for weapon in graph[node].try_get_scripts_mut::<Weapon>() {
            (*weapon.firing, *weapon.shows_loaded) = (Firing::Scripted, false);
            weapon.obey(Command::Cancel);
        }
        for bolt in graph[node].try_get_scripts_mut::<Lightning>() {
            (*bolt.life.forever, *bolt.life.repeats) = (false, false);
        }
    }
}

/// A corpse that has faded stays, unseen, while its shots are in the air. Says whether it does.
fn lingers(root: Handle<Node>, graph: &mut Graph) -> bool {
    if !graph.is_valid_handle(root) {
        return false;
    }
    let mut pools =
        graph.traverse_iter(root).flat_map(|(_, node)| node.try_get_scripts::<BulletPool>());
    if !pools.any(|pool| pool.counts().flying > 0) {
        drop(pools);
        graph.remove_node(root);
        return false;
    }
    drop(pools);
    for node in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        graph[node].cast_mut::<Rectangle>().map(|picture| picture.set_color(Color::TRANSPARENT));
    }
    true
}

/// Reads each prefab as it is now. One that a saved prefab newly leads to is added to the list, and
/// one that is being reloaded stays as it was.
pub fn read_kinds(kinds: &mut Vec<Kind>, prefabs: &mut Vec<ModelResource>) {
    let mut index = 0;
    while let Some(prefab) = prefabs.get(index) {
        kinds.resize_with(kinds.len().max(index + 1), Kind::default);
        if let Some(mut kind) = read_kind(prefab) {
            let mut place_of = |young: &Option<ModelResource>| {
                let young = young.as_ref()?;
                prefabs.iter().position(|known| known == young).or_else(|| {
                    read_kind(young)
                        .map(|_| prefabs.push(young.clone()))
                        .map(|()| prefabs.len() - 1)
                })
            };
            kind.summons =
                kind.monster.specials().map(|special| place_of(&special.summons)).collect();
            kind.splits_into = place_of(&kind.monster.splits_into);
            kinds[index] = kind;
        }
        index += 1;
    }
}

fn read_kind(prefab: &ModelResource) -> Option<Kind> {
    let mut state = prefab.state();
    let graph = &state.data()?.get_scene().graph;
    let root = graph.try_get_node(graph.get_root()).ok()?;
    let (hitbox, picture) = (root.try_get_script::<Hitbox>()?, root.cast::<Rectangle>());
    Some(Kind {
        monster: root.try_get_script::<Monster>()?.clone(),
        offset: *hitbox.offset,
        radius: if *hitbox.shape == HitboxShape::Circle {
            *hitbox.radius
        } else {
            hitbox.size.mean() / 2.0
        },
        half_width: root.local_transform().scale().x.abs() / 2.0,
        color: picture.map_or(Color::WHITE, Rectangle::color),
        first_frame_x: picture.map_or(0.0, |picture| picture.uv_rect().position.x),
        summons: Vec::new(),
        splits_into: None,
    })
}
