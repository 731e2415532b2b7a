//! A kit script's number in play is its setting and its modifier, held within its range.

use crate::stage::*;

fn times(times: f32) -> Modifier {
    Modifier { times, ..Modifier::NONE }
}

#[test]
fn a_modifier_follows_its_setting_and_never_changes_it() {
    let mut pool = BulletPool::default();
    pool.modifiers_mut().damage = times(28.0);
    *pool.damage = 2.0;
    assert_eq!((pool.shot(Point::zeros(), direction(0.0)).damage, *pool.damage), (56.0, 2.0));
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn no_modifier_stops_a_weapon_from_firing(add in 0.0f32..100.0, factor in 1.0f32..1e4) {
        let modifier = Modifier { add, times: factor };
        let (mut stage, bow, arrows) = Stage::armed(Weapon::default(), BulletPool::default());
        *stage.script::<Weapon>(bow).modifiers_mut() =
            WeaponModifiers { bullets_per_volley: modifier, spread_degrees: modifier, rate: modifier };
        let pool = stage.script::<BulletPool>(arrows);
        *pool.modifiers_mut() = PoolModifiers { pierce: modifier, bounces: modifier, ..Default::default() };
        prop_assert!(pool.pierce() <= 64 && pool.bounces() <= 1000);
        stage.hold(at(1.0, 0.0));
        stage.run(6);
        let fired = stage.counts(arrows).fired;
        prop_assert!((5..=110_000).contains(&fired), "{}", fired);
    }
}
