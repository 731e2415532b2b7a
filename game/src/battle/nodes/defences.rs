//! The defender's nodes: the numbers that they are set to, and the modifiers that they play with.

use crate::{
    battle::{
        Battle, OUTWARD, Plan, Spell, SpellStat, Stat, fingerprint::Hasher, horde::Ground,
        stats::Stats,
    },
    kit::{
        BulletPool, FIELD_SIZE, Lightning, Placement, Point, PoolModifiers, Weapon,
        WeaponModifiers, engine::*,
    },
};

/// Where things stand.
pub struct Layout {
    pub bow: Point,
    pub arrows: Handle<Node>,
    pub ground: Ground,
}

impl Layout {
    pub fn of(battle: &Battle, graph: &Graph) -> Option<Self> {
        let wall = Point::new(Placement::of(graph, *battle.wall)?.origin.x, 0.0);
        let gap = |point: Point| (point - wall).dot(&OUTWARD);
        let moat = Placement::of(graph, *battle.moat).map_or((0.0, 0.0), |moat| {
            let half = graph[*battle.moat].local_transform().scale().x.abs() / 2.0;
            (gap(moat.origin) - half, gap(moat.origin) + half)
        });
        let edge = gap(OUTWARD * FIELD_SIZE.x / 2.0);
        Some(Self {
            bow: Placement::of(graph, *battle.bow)?.origin,
            arrows: battle.arrows(graph)?,
            ground: Ground { wall, edge, moat, far_y: battle.ground.x, near_y: battle.ground.y },
        })
    }
}

/// Gives each stat the base that the scene has now.
pub fn read_bases(stats: &mut Stats, plan: &Plan, battle: &Battle, graph: &Graph) {
    stats.set_base(Stat::ManaLimit, *battle.mana_limit);
    stats.set_base(Stat::StuckSeconds, *battle.stuck_seconds);
    stats.set_base(Stat::CriticalFactor, *battle.critical_factor);
    for (stat, node) in [(Stat::StormArrows, &battle.storm), (Stat::Tower, &battle.tower)] {
        stats.set_base(stat, script::<Lightning>(graph, **node).map_or(0.0, |bolt| *bolt.damage));
    }
    if let Some(bow) = script::<Weapon>(graph, *battle.bow) {
        stats.set_base(Stat::Rate, 1.0 / *bow.reload_seconds);
        stats.set_base(Stat::Arrows, *bow.bullets_per_volley as f32);
        stats.set_base(Stat::Spread, *bow.spread_degrees);
        if let Some(arrows) = script::<BulletPool>(graph, *bow.pool) {
            stats.set_base(Stat::Damage, *arrows.damage);
            stats.set_base(Stat::Speed, *arrows.speed);
            stats.set_base(Stat::Pierce, *arrows.pierce as f32);
            stats.set_base(Stat::Bounces, *arrows.bounces as f32);
            stats.set_base(Stat::Homing, *arrows.homing_degrees_per_second);
        }
    }
    let usual = Spell::default();
    for (index, spell) in plan.spells.iter().enumerate() {
        let node = battle.spells.find(&spell.id, graph).unwrap_or(&usual);
        let growth = spell.radius_per_tier.unwrap_or(*node.radius_per_tier)
            * spell.tier.saturating_sub(1) as f32;
        for (stat, base) in [
            (SpellStat::Strength, *node.strength),
            (SpellStat::Mana, spell.mana.unwrap_or(*node.mana)),
            (SpellStat::CooldownSeconds, spell.cooldown_seconds.unwrap_or(*node.cooldown_seconds)),
            (SpellStat::Radius, spell.radius.unwrap_or(*node.radius) + growth),
            (SpellStat::BurnSeconds, *node.burn_seconds),
        ] {
            stats.set_base(Stat::Spell(index, stat), base);
        }
    }
}

/// Hands the kit's scripts their modifiers, and enables what has been built.
pub fn equip(stats: &Stats, battle: &Battle, graph: &mut Graph) {
    let of = |stat| stats.modifier(stat);
    if let Some(bow) = script_mut::<Weapon>(graph, *battle.bow) {
        *bow.modifiers_mut() = WeaponModifiers {
            rate: of(Stat::Rate),
            bullets_per_volley: of(Stat::Arrows),
            spread_degrees: of(Stat::Spread),
        };
    }
    if let Some(arrows) =
        battle.arrows(graph).and_then(|arrows| script_mut::<BulletPool>(graph, arrows))
    {
        *arrows.modifiers_mut() = PoolModifiers {
            damage: of(Stat::Damage),
            speed: of(Stat::Speed),
            pierce: of(Stat::Pierce),
            bounces: of(Stat::Bounces),
            homing_degrees_per_second: of(Stat::Homing),
        };
    }
    // The last two are only looks, which the editor shows and each bolt copies.
    let built = [
        (&battle.storm, Some(Stat::StormArrows)),
        (&battle.tower, Some(Stat::Tower)),
        (&battle.moat, Some(Stat::Moat)),
        (&battle.lightning, None),
        (&battle.jump, None),
    ];
    for (node, stat) in built {
        let Ok(node) = graph.try_get_node_mut(**node) else { continue };
        let is_built = stat.is_some_and(|stat| of(stat).apply(f32::from(stat.is_a_factor())) > 0.0);
        if node.is_enabled() != is_built {
            node.set_enabled(is_built);
        }
        if let Some((bolt, stat)) = node.try_get_script_mut::<Lightning>().zip(stat) {
            bolt.modifiers_mut().damage = of(stat);
        }
    }
}

pub fn add_to_hash(hasher: &mut Hasher, battle: &Battle, graph: &Graph) {
    hasher.add(
        &Layout::of(battle, graph).map(|layout| (layout.bow, layout.ground, *battle.overshoot)),
    );
    hasher.add(&script::<Weapon>(graph, *battle.bow).map(Weapon::aim_degrees));
}
