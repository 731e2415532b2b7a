//! What the bullets are measured against.

use crate::timing;
use fyrox::scene::{base::BaseBuilder, dim2::rectangle::RectangleBuilder};
use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};
use stormbow_game::{
    kit::{FIELD_SIZE, Point, direction, engine::*},
    simulate::{Simulation, headless_engine},
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");

/// Nanoseconds a bullet of the standard workload in LÖVE.
pub fn love(bullets: u32) -> f64 {
    peer(Command::new("love").arg(format!("{FOLDER}/love")).arg(bullets.to_string()))
}

/// Those of a bare C loop, built for this very processor.
pub fn c_loop(bullets: u32) -> f64 {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| compile("cc", "bullets.c", "-lm"));
    peer(Command::new(&*PROGRAM).arg(bullets.to_string()))
}

/// Those of libbulletml, on a pattern.
pub fn libbulletml(file: &Path) -> f64 {
    static PROGRAM: LazyLock<PathBuf> =
        LazyLock::new(|| compile("c++", "bulletml.cpp", "-lbulletml"));
    peer(Command::new(&*PROGRAM).arg(file))
}

fn compile(compiler: &str, source: &str, library: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source).with_extension("");
    let mut command = Command::new(compiler);
    command
        .args(["-O3", "-march=native", &format!("{FOLDER}/{source}"), library, "-o"])
        .arg(&program);
    assert!(
        command.status().is_ok_and(|status| status.success()),
        "{source} did not build; use `./run bench`"
    );
    program
}

fn peer(command: &mut Command) -> f64 {
    let output = command.output().expect("`./run bench` installs each peer");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    report["ns_per_bullet"].as_f64().unwrap_or_else(|| panic!("{command:?} failed: {output:?}"))
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9d3c1f60-7a25-4be8-8c47-5e0b2a6d9f18")]
struct NodeBullet {
    velocity: Point,
}

impl ScriptTrait for NodeBullet {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let transform = context.scene.graph[context.handle].local_transform_mut();
        let moved = transform.position().xy() + self.velocity * context.dt;
        let inside = moved.x.abs() < FIELD_SIZE.x / 2.0 && moved.y.abs() < FIELD_SIZE.y / 2.0;
        transform.set_position(if inside { moved.to_homogeneous() } else { Default::default() });
        Ok(())
    }
}

/// Nanoseconds a bullet of the usual Fyrox way: a node and a script each, with no collision and
/// no drawing.
pub fn node_a_bullet(bullets: u32) -> f64 {
    let mut simulation = Simulation::new(headless_engine(), Scene::new());
    for index in 0..bullets {
        let script = NodeBullet { velocity: direction(index as f32 * 0.7) * 5.0 };
        RectangleBuilder::new(BaseBuilder::new().with_script(script))
            .build(&mut simulation.scene_mut().graph);
    }
    timing::tick(&mut simulation) / f64::from(bullets)
}
