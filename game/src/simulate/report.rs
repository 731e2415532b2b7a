//! A run's state as JSON. Points are pixels of a 1280 × 720 picture of the field.

use super::Simulation;
use crate::{
    battle::Battle,
    kit::{Arena, BulletPool, Lightning, Point, Weapon, engine::*, heading, to_pixels},
    range::Dummy,
};
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use xxhash_rust::xxh3::Xxh3;

impl Simulation {
    /// The state of every working script. `dump` adds each bullet and each segment.
    pub fn report(&self, dump: bool) -> Value {
        let graph = &self.scene().graph;
        let unused = Arena::default();
        let arena = Arena::of(graph).unwrap_or(&unused);
        let weapons = by_name(
            arena.working::<Weapon>(graph),
            |weapon| json!({"aim_degrees": rounded(weapon.aim_degrees()), "loaded": weapon.loaded(), "volleys": weapon.volleys()}),
        );
        let battle = self.battle();
        json!({
            "ticks": battle.map_or(arena.ticks(), |battle| battle.ticks().into()),
            "outcome": battle.map(Battle::outcome).unwrap_or_default(),
            "battle": battle.map(battle_report),
            "hash": format!("{:016x}", self.hash()),
            "nodes": graph.node_count(),
            "debug_lines": self.scene().drawing_context.lines.len(),
            "weapons": weapons,
            "pools": by_name(arena.working(graph), |pool| pool_report(pool, dump)),
            "lightning": by_name(arena.working(graph), |lightning| lightning_report(lightning, arena, dump)),
        })
    }

    /// Covers the state that decides the battle, and nothing that is only a look.
    pub fn hash(&self) -> u64 {
        let graph = &self.scene().graph;
        if let Some(battle) = self.battle() {
            return battle.hash(graph);
        }
        let mut hasher = Xxh3::new();
        let Some(arena) = Arena::of(graph) else { return hasher.digest() };
        let mut add = |counts: &[u64], numbers: &[f32]| {
            counts.iter().for_each(|count| hasher.update(&count.to_le_bytes()));
            numbers.iter().for_each(|number| hasher.update(&number.to_le_bytes()));
        };
        add(&[arena.ticks()], &[]);
        for (_, weapon) in arena.working::<Weapon>(graph) {
            add(
                &[weapon.volleys(), weapon.loaded() as u64],
                &[weapon.aim_degrees(), weapon.readiness()],
            );
        }
        for (_, pool) in arena.working::<BulletPool>(graph) {
            let counts = pool.counts();
            add(&[counts.capacity as u64, counts.fired, counts.hits, counts.refused], &[]);
            for bullet in pool.bullets() {
                add(
                    &[],
                    &[
                        bullet.position.x,
                        bullet.position.y,
                        bullet.velocity.x,
                        bullet.velocity.y,
                        bullet.damage,
                    ],
                );
            }
        }
        for target in arena.targets().all() {
            let damage = script::<Dummy>(graph, target.node()).and_then(Dummy::damage);
            add(
                &[target.id.0.into()],
                &[target.centre.x, target.centre.y, damage.unwrap_or_default()],
            );
        }
        hasher.digest()
    }
}

fn battle_report(battle: &Battle) -> Value {
    let (tally, (wall, full_wall)) = (battle.tally(), battle.wall());
    let sources = battle.plan().into_iter().flat_map(|plan| plan.named_sources());
    let damage: Map<_, _> = sources
        .map(|(source, name)| (name.to_owned(), tally.damage_by(source).round().into()))
        .collect();
    let mut totals = json!(tally);
    totals.as_object_mut().map(|totals| totals.remove("damage"));
    json!({
        "wall": rounded(wall), "full_wall": rounded(full_wall), "mana": rounded(battle.mana()), "wave": battle.wave().0,
        "monsters": battle.monsters(), "damage": damage, "totals": totals,
    })
}

fn pool_report(pool: &BulletPool, dump: bool) -> Value {
    let counts = pool.counts();
    let mut report = json!({
        "capacity": counts.capacity, "idle": counts.idle, "loaded": counts.loaded, "flying": counts.flying,
        "fired": counts.fired, "hits": counts.hits, "refused": counts.refused,
    });
    if dump {
        let bullets = pool.bullets().map(|bullet| {
            let [x, y] = pixels(bullet.position);
            json!([x, y, rounded(heading(bullet.velocity))])
        });
        report["bullets"] = bullets.collect();
    }
    report
}

fn lightning_report(lightning: &Lightning, arena: &Arena, dump: bool) -> Value {
    let paths = lightning.paths(arena.bolts());
    let mut report = json!({"segments": paths.iter().map(|path| path.shown).sum::<u32>()});
    if dump {
        let segments = paths.iter().flat_map(|path| arena.bolts().points(path).windows(2));
        report["lines"] =
            segments.map(|ends| json!([pixels(ends[0]), pixels(ends[1])].concat())).collect();
    }
    report
}

/// Keys each report by its node's name. A second `Bow` is `Bow#2`.
fn by_name<'a, T: 'a>(
    scripts: impl Iterator<Item = (&'a Node, &'a T)>,
    report: impl Fn(&T) -> Value,
) -> Value {
    let (mut reports, mut copies) = (Map::new(), HashMap::new());
    for (node, script) in scripts {
        let mut key = node.name().to_owned();
        let copies = copies.entry(node.name()).or_insert(2..);
        while reports.contains_key(&key) {
            key = format!("{}#{}", node.name(), copies.next().unwrap_or_default());
        }
        reports.insert(key, report(script));
    }
    reports.into()
}

fn pixels(point: Point) -> [f64; 2] {
    to_pixels(point).map(rounded)
}

/// To a thousandth, and never minus zero.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1e3).round() / 1e3 + 0.0
}
