//! The parts together, and each effect and trigger, with no scene.

use super::*;
use crate::battle::{
    Amount, Condition, Effect, EffectKind, Elite, Enemy, Group, Kind, Place, SpellPlan,
    StatModifier,
    horde::Ground,
    inputs::{Strike, Striker},
    waves::Due,
};

/// What a scene would give: one kind of monster, of 30 health, and one free spell.
pub struct Setup {
    plan: Plan,
    stats: Stats,
    kinds: Vec<Kind>,
}

impl Default for Setup {
    fn default() -> Self {
        let bases = [(Stat::Wall, 100.0), (Stat::StuckSeconds, 5.0), (Stat::Conduction, 150.0)];
        let spells = vec![SpellPlan { tier: 1, ..SpellPlan::default() }];
        Self {
            plan: Plan { spells, toughness: 1.0, ..Plan::default() },
            stats: Stats::new(&bases.map(|(stat, base)| StatModifier::add(stat, base))),
            kinds: vec![Kind { radius: 0.25, ..Kind::default() }],
        }
    }
}

impl Setup {
    pub fn inputs(&self) -> Inputs<'_> {
        let Self { plan, stats, kinds } = self;
        let ground = Ground { edge: 30.0, far_y: 1.0, near_y: -1.0, ..Ground::default() };
        let (bow, seconds) = (Point::zeros(), 0.25);
        Inputs {
            plan,
            stats,
            kinds,
            ground,
            bow,
            aim: OUTWARD,
            arrow_speed: 1.0,
            volleys: 0,
            targets: &[],
            overshoot: 0.0,
            tick: 0,
            seconds,
        }
    }

    fn with(effect: Effect) -> Self {
        let mut setup = Self::default();
        setup.plan.effects.push(effect);
        setup
    }

    /// Monsters in a row, these far from the wall.
    fn parts(&self, gaps: &[f32]) -> Parts {
        let mut parts = Parts::new(&self.plan, &self.stats);
        for (index, &gap) in gaps.iter().enumerate() {
            parts
                .horde
                .admit(Due { group: Group::default(), across: 0.5, bounty: 0.0 }, &self.inputs());
            parts.horde.enemies[index].gap = gap;
            parts.horde.enemies[index].place(
                &self.kinds[0],
                Elite::NONE,
                self.inputs().ground,
                0.0,
            );
        }
        parts
    }

    /// An arrow of 1 damage hits the first monster.
    fn hit(&self, parts: &mut Parts, spent: bool) {
        let Enemy { id, centre, .. } = parts.horde.enemies[0];
        let by = Striker::Arrow { pool: BOW_POOL, bullet: BulletId::default(), spent };
        let strike = Strike { enemy: id, by, point: centre, direction: OUTWARD, damage: 1.0 };
        parts.take_strikes(&[strike], &self.inputs());
    }

    fn advance(&self, parts: &mut Parts, seconds: u32) {
        (0..seconds * 4).for_each(|_| parts.advance(&self.inputs()));
    }
}

fn effect(on: Trigger, kind: EffectKind, amount: f32, radius: Option<f32>) -> Effect {
    Effect {
        seconds: Amount::Fixed(2.0),
        radius: radius.map(Amount::Fixed),
        ..Effect::new(on, kind, amount)
    }
}

fn healths(parts: &Parts) -> Vec<f32> {
    parts.horde.enemies.iter().map(|enemy| enemy.health).collect()
}

/// Three monsters, some seconds after an arrow with an effect has hit the first.
fn after_a_hit(kind: EffectKind, amount: f32, radius: Option<f32>, seconds: u32) -> Parts {
    let setup = Setup::with(effect(Trigger::Hit, kind, amount, radius));
    let mut parts = setup.parts(&[10.0, 11.0, 20.0]);
    setup.hit(&mut parts, true);
    setup.advance(&mut parts, seconds);
    parts
}

#[test]
fn an_effect_reaches_its_circle_or_else_only_the_monster_that_was_hit() {
    assert_eq!(healths(&after_a_hit(EffectKind::Damage, 5.0, Some(1.0), 0)), [24.0, 25.0, 30.0]);
    assert_eq!(healths(&after_a_hit(EffectKind::Damage, 5.0, None, 0)), [24.0, 30.0, 30.0]);
}

#[test]
fn poison_and_fire_hurt_by_the_second_and_then_stop() {
    assert_eq!(healths(&after_a_hit(EffectKind::Poison, 4.0, None, 5)), [21.0, 30.0, 30.0]);
    assert_eq!(healths(&after_a_hit(EffectKind::Burn, 4.0, Some(3.0), 5)), [21.0, 22.0, 30.0]);
}

#[test]
fn freezing_slowing_and_pushing_each_cost_a_monster_ground() {
    let lost = |kind, amount| {
        let gaps = after_a_hit(kind, amount, None, 4).horde.enemies;
        ((gaps[0].gap + 1.0 - gaps[1].gap) * 100.0).round()
    };
    // It walks 60 px a second.
    let effects = [(EffectKind::Freeze, 1.0), (EffectKind::Slow, 50.0), (EffectKind::Push, 25.0)];
    assert_eq!(effects.map(|(kind, amount)| lost(kind, amount)), [120.0, 60.0, 25.0]);
}

#[test]
fn lightning_from_a_hit_runs_through_the_arrow_and_is_held_to_a_few_a_tick() {
    let mut parts = after_a_hit(EffectKind::Lightning, 8.0, None, 0);
    assert!(matches!(healths(&parts)[..], [18.0..19.0, _, 30.0]), "{:?}", healths(&parts));
    let setup = Setup::default();
    (0..99).for_each(|_| {
        cast(
            &effect(Trigger::Hit, EffectKind::Lightning, 0.01, None),
            Site::at(OUTWARD * 10.0),
            &mut parts,
            &setup.inputs(),
        )
    });
    assert_eq!(parts.tally.jumps, 8);
}

#[test]
fn a_kills_effect_can_kill_an_earlier_monster_in_the_same_tick() {
    let setup = Setup::with(effect(Trigger::Kill, EffectKind::Damage, 99.0, Some(1.0)));
    let mut parts = setup.parts(&[10.0, 11.0, 12.0]);
    parts.horde.enemies[2].health = 0.0;
    parts.advance(&setup.inputs());
    assert_eq!((parts.tally.kills, parts.outcome), (3, Outcome::Won));
}

#[test]
fn a_timer_mends_the_wall_and_a_cast_fires_a_weapon() {
    let mut setup = Setup::with(effect(Trigger::Timer(2.0), EffectKind::Heal, 0.125, None));
    setup.plan.spells[0].effects.push(effect(Trigger::Cast, EffectKind::Shoot(Some(0)), 3.0, None));
    let mut parts = setup.parts(&[20.0]);
    parts.wall.health = 50.0;
    parts.obey(Action::Cast(0, Point::y()), &setup.inputs());
    setup.advance(&mut parts, 5);
    let volley = Request::Volley {
        weapon: 0,
        origin: Point::y(),
        direction: OUTWARD,
        damage: 3.0,
        spared: None,
    };
    assert_eq!((parts.wall.health, &parts.requests[..]), (75.0, &[volley][..]));
}

#[test]
fn a_monsters_own_effects_summon_as_it_is_hit_and_hurt_the_wall_only_from_near() {
    let mut setup = Setup::default();
    setup.plan.monster_effects = vec![vec![
        effect(Trigger::Hit, EffectKind::Summon(0), 2.0, None),
        effect(Trigger::Kill, EffectKind::Damage, 10.0, Some(2.0)),
    ]];
    let mut parts = setup.parts(&[10.0, 1.0]);
    setup.hit(&mut parts, true);
    parts.horde.enemies[..2].iter_mut().for_each(|enemy| enemy.health = 0.0);
    parts.advance(&setup.inputs());
    assert_eq!((parts.horde.living().count(), parts.wall.health), (2, 90.0));
}

#[test]
fn a_shield_makes_a_hit_a_landing_and_an_arrow_that_goes_on_does_not_stick() {
    let setup = Setup::with(effect(Trigger::Landing, EffectKind::Damage, 5.0, Some(1.0)));
    let mut parts = setup.parts(&[10.0]);
    setup.hit(&mut parts, false);
    assert_eq!((healths(&parts), parts.arrows.stuck.len()), (vec![29.0], 0));
    parts.horde.enemies[0].traits.shielded = true;
    setup.hit(&mut parts, false);
    assert_eq!((healths(&parts), parts.arrows.stuck.len()), (vec![24.0], 1));
}

#[test]
fn an_effect_with_a_chance_happens_about_that_often() {
    let rare = Effect {
        chance: Amount::Fixed(25.0),
        ..effect(Trigger::Hit, EffectKind::Shoot(Some(0)), 1.0, None)
    };
    let (setup, mut parts) = (Setup::default(), Parts::default());
    (0..1000).for_each(|_| cast(&rare, Site::at(Point::zeros()), &mut parts, &setup.inputs()));
    assert!((200..300).contains(&parts.requests.len()));
}

#[test]
fn a_condition_keeps_an_effect_to_the_monsters_that_it_is_true_of() {
    let brittle = Effect {
        when: Some(Condition::Frozen),
        ..effect(Trigger::Hit, EffectKind::Damage, 5.0, None)
    };
    let setup = Setup::with(brittle);
    let mut parts = setup.parts(&[10.0]);
    setup.hit(&mut parts, true);
    assert_eq!(healths(&parts), [29.0]);
    parts.horde.enemies[0].freeze(1.0);
    setup.hit(&mut parts, true);
    assert_eq!(healths(&parts), [22.5]);
}

#[test]
fn an_effect_that_rests_happens_once_in_that_time() {
    let setup = Setup::with(Effect {
        rest_seconds: 2.0,
        ..effect(Trigger::Hit, EffectKind::Damage, 5.0, None)
    });
    let mut parts = setup.parts(&[20.0]);
    for _ in 0..4 {
        setup.hit(&mut parts, true);
        setup.advance(&mut parts, 1);
    }
    assert_eq!(healths(&parts), [16.0]);
}

#[test]
fn an_arrow_in_the_ground_is_stepped_on_once() {
    let setup = Setup::with(effect(Trigger::Step, EffectKind::Damage, 5.0, None));
    let mut parts = setup.parts(&[10.0, 11.0]);
    parts.arrows.stick(OUTWARD * 9.0, OUTWARD, None, 99.0);
    parts.horde.enemies.iter_mut().for_each(|enemy| enemy.lane = -0.52);
    setup.advance(&mut parts, 5);
    assert_eq!(healths(&parts), [25.0, 30.0]);
}

#[test]
fn a_beam_between_stuck_arrows_hurts_what_is_on_its_line() {
    let fence =
        Effect { at: Place::Arrows(4), ..effect(Trigger::Cast, EffectKind::Beam, 5.0, None) };
    let setup = Setup::with(fence);
    let mut parts = setup.parts(&[5.0, 10.0, 11.0]);
    for y in [-1.0, 1.0] {
        parts.arrows.stick(OUTWARD * 10.0 + Point::y() * y, OUTWARD, None, 99.0);
    }
    parts.obey(Action::Cast(0, Point::zeros()), &setup.inputs());
    assert_eq!(healths(&parts), [30.0, 25.0, 30.0]);
}

#[test]
fn lightning_runs_through_a_puddle_and_sets_off_what_follows_a_shock() {
    let setup = Setup::with(effect(Trigger::Shock, EffectKind::Burn, 2.0, None));
    let mut parts = setup.parts(&[12.0, 20.0]);
    for (kind, gap) in [(EffectKind::Flood, 11.0), (EffectKind::Lightning, 9.0)] {
        let effect = effect(Trigger::Cast, kind, 10.0, Some(1.0));
        cast(&effect, Site::at(OUTWARD * gap), &mut parts, &setup.inputs());
    }
    setup.advance(&mut parts, 4);
    assert_eq!(healths(&parts), [30.0 - 15.5 - 4.0, 30.0]);
}

#[test]
fn every_third_volley_sets_off_its_effect_however_many_a_tick_has() {
    let setup = Setup::with(effect(Trigger::Volley(3), EffectKind::Shoot(Some(0)), 1.0, None));
    let mut parts = setup.parts(&[20.0]);
    let fired = [1, 2, 4, 5, 6].map(|volleys| {
        parts.advance(&Inputs { volleys, ..setup.inputs() });
        parts.requests.drain(..).count()
    });
    assert_eq!(fired, [0, 0, 1, 0, 1]);
}

#[test]
fn the_walls_harm_is_laid_to_the_kind_that_did_it_and_an_elite_has_its_trait() {
    let mut setup = Setup::with(effect(Trigger::Wall, EffectKind::Damage, 7.0, Some(2.0)));
    setup.plan.elites.push(Elite { health: 4.0, shielded: true, ..Elite::NONE.clone() });
    let mut parts = setup.parts(&[]);
    parts.horde.admit(
        Due { group: Group { elite: Some(0), ..Group::default() }, across: 0.5, bounty: 0.0 },
        &setup.inputs(),
    );
    parts.horde.enemies[0].gap = 0.0;
    setup.advance(&mut parts, 2);
    assert!(parts.horde.enemies[0].blocks_arrows());
    assert_eq!((healths(&parts), &parts.tally.harm[..]), (vec![113.0], &[3.0 * Elite::SIZE][..]));
}
