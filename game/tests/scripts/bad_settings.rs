//! Bad settings are refused in plain words, and never crash or hang a running scene.

use crate::stage::*;
use fyrox::core::log::Log;
use stormbow_game::{scenes::Setting, simulate::headless_engine};

fn refusal(text: &str, settings: &[&str]) -> String {
    open(&headless_engine(), text, settings).expect_err("the scene is refused")
}

#[test]
fn one_message_names_the_file_the_node_the_field_and_the_cause() {
    let range = read("data/scenes/range.rgs");
    let cases = [
        (
            "Bow.pool=none",
            "Bow\": Weapon.pool is not set; choose a node that has a BulletPool script",
        ),
        (
            "Bow.pool=Wisp",
            "Bow\": Weapon.pool points to \"Wisp\"; choose a node that has a BulletPool script",
        ),
        (
            "Bow.reload_seconds=0",
            "Bow\": Weapon.reload_seconds is 0.0; it must be from 0.00001 to 3600",
        ),
        ("Arrows.speed=NaN", "Arrows\": BulletPool.speed is NaN; it must be from 0.001 to 100000"),
        (
            "Arrows.capacity=4000001",
            "Arrows\": BulletPool.capacity is 4000001; it must be from 1 to 4000000",
        ),
        (
            "Arrows.size=1,-1",
            "Arrows\": BulletPool.size is (1.0, -1.0); it must be from 0.001 to 100",
        ),
        ("Arrows.frame=1", "Arrows\": BulletPool.frame is 1; the atlas's last frame is 0"),
        (
            "Arrows.acceleration=-1",
            "Arrows\": BulletPool.final_speed is 20; to brake, set it under speed (5)",
        ),
        ("Arc.forks.depth=0", "Arc\": Lightning.forks.depth is 0; it must be from 1 to 4"),
        ("Arc.layer=Depth(inf)", "Arc\": Lightning.layer is inf; it must be from -10000 to 10000"),
        (
            "Arc.displacement=999",
            "Arc\": Lightning.detail is 0.05, which gives over 4096 segments; raise it or lower displacement",
        ),
        (
            "Range.camera=Bow",
            "Range\": Arena.camera points to \"Bow\"; choose a camera with an orthographic projection",
        ),
        ("Dummy2.health=-1", "Dummy2\": Dummy.health is -1.0; it must be from 0.001 to 1000000000"),
        (
            "Arc.layer=Depth",
            "Arc\": Lightning.layer cannot be \"Depth\"; give one of Top, Depth(NUMBER)",
        ),
        ("Bow.sped=1", "Bow\": none of its scripts has a field \"sped\""),
    ];
    for (setting, message) in cases {
        assert_eq!(refusal(&range, &[setting]), format!("test.rgs: node \"{message}"));
    }
    assert_eq!(
        refusal(&range, &["Bwo.pool=none"]),
        "test.rgs: --set Bwo.pool: no node is named \"Bwo\""
    );
}

#[test]
fn a_damaged_file_is_refused_and_says_where() {
    let range = read("data/scenes/range.rgs");
    let changed = |old: &str, new: &str| {
        assert!(range.contains(old), "{old}");
        refusal(&range.replace(old, new), &[])
    };
    let unknown = "12345678-1234-4234-8234-123456789abc";
    let asset = |file| read(file).split('"').nth(1).unwrap().to_owned();
    let missing = format!("a missing asset ({unknown}); restore the file and its .meta");
    assert_eq!(
        changed(&Weapon::type_uuid().to_string(), unknown),
        format!(
            "test.rgs: node \"Bow\": script {unknown} is unknown; register a script with that UUID"
        )
    );
    assert_eq!(
        changed(&asset("data/textures/arrow.png.meta"), unknown),
        format!("test.rgs: node \"Arrows\": BulletPool.texture uses {missing}")
    );
    assert_eq!(
        changed(&asset("data/textures/wisp.png.meta"), unknown),
        format!("test.rgs: node \"Wisp\": Rectangle.material uses {missing}")
    );
    assert!(
        changed(&asset("data/prefabs/dummy.rgs.meta"), unknown)
            .starts_with(&format!("test.rgs: node \"Dummy1\": its prefab is {missing}"))
    );
    for cut in [0, 3, 200, range.len() / 2] {
        assert!(
            refusal(&range[..cut], &[]).starts_with("test.rgs: it is not a readable Fyrox scene: ")
        );
    }
}

#[test]
fn a_script_that_goes_bad_says_so_once_rests_and_recovers() {
    let (sender, log) = std::sync::mpsc::channel();
    Log::add_listener(sender);
    let (mut stage, weapon, pool) =
        Stage::armed(with!(Weapon { firing: Firing::Automatic }), BulletPool::default());
    stage.graph()[weapon].set_name("Orphan");
    stage.run(1);
    stage.graph().remove_node(pool);
    stage.run(100);
    let said: Vec<_> = log
        .try_iter()
        .map(|message| message.content)
        .filter(|text| text.contains("Orphan"))
        .collect();
    assert_eq!(
        said,
        ["node \"Orphan\": Weapon.pool points to a deleted node; choose another node\n"]
    );
    let pool = stage.add(Point::zeros(), BulletPool::default());
    *stage.script::<Weapon>(weapon).pool = pool;
    stage.run(61);
    assert_eq!(stage.counts(pool).fired, 5);
}

/// Every numeric field of every script in the range, with the values most likely to hurt. They
/// are set while the scene runs, so no check stands in the way.
#[test]
fn no_number_in_any_field_crashes_or_hangs_a_running_scene() {
    let busy = [
        "Bow.reload_seconds=0.05",
        "Arrows.pierce=1",
        "Arrows.bounces=2",
        "Arrows.homing_degrees_per_second=90",
        "Arc.forks.count=2",
        "Arc.chain.hops=2",
        "Arc.damage=1",
    ];
    let names = ["Bow", "Arrows", "Arc", "Strands", "Sparks", "Dummy1", "Range"];
    let tried = assert_survives(Stage::shipped("range", &busy), &names);
    assert!(tried > 1000, "{tried}");
}

#[test]
fn nor_does_one_in_a_course_a_beam_or_a_pattern() {
    let pools = ["WeavingPool", "OrbitPool", "PathPool", "SpeedPool", "TimerPool", "FireworksPool"];
    assert_survives(Stage::shipped("gallery_bullets", &[]), &pools);
    let names = ["Sweep", "SweepRay", "StormRay", "WallsPool", "FlakFoesPool"];
    assert_survives(Stage::shipped("gallery_beams", &[]), &names);
    let names = ["Fireworks", "FireworksPool", "SnowflakePool"];
    assert_survives(Stage::shipped("gallery_patterns", &[]), &names);
}

/// Gives the number of values that it tried.
fn assert_survives(mut stage: Stage, names: &[&str]) -> usize {
    stage.hold(from_pixels(900.0, 360.0));
    stage.run(60);
    let mut tried = 0;
    for name in names {
        let node = stage.named(name);
        let all: Vec<_> = stage.graph()[node].scripts().flat_map(|script| fields(script)).collect();
        for ScriptField { path, value: was, range, .. } in all {
            let Some((min, max)) = range else { continue };
            let hostile = [min, max, 0.0, -1.0, 4e9, 1e38, f64::NAN, f64::NEG_INFINITY];
            let texts = hostile.map(|value| {
                if was.contains(',') { format!("{value},{value}") } else { value.to_string() }
            });
            for text in texts.into_iter().chain([was]) {
                if format!("{name}.{path}={text}")
                    .parse::<Setting>()
                    .unwrap()
                    .apply(stage.graph())
                    .is_ok()
                {
                    stage.run(2);
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 100 * names.len(), "{tried}");
    let pools = stage.graph().linear_iter().filter_map(|node| node.try_get_script());
    assert!(pools.flat_map(BulletPool::bullets).all(|bullet| is_in_world(bullet.position)));
    tried
}
