//! What the bullets are measured against.

use crate::timing;
use fyrox::scene::{base::BaseBuilder, dim2::rectangle::RectangleBuilder};
use std::{path::Path, process::Command};
use stormbow_game::{
    kit::{FIELD_SIZE, Point, direction, engine::*},
    simulate::{Simulation, headless_engine},
};

/// Nanoseconds a bullet of the LÖVE program in the folder that `LOVE_PEER` names, if it names one.
pub fn love(bullets: u32) -> Option<f64> {
    peer(Command::new("love").arg(std::env::var_os("LOVE_PEER")?).arg(bullets.to_string()))
}

/// Those of the program that `BULLETML_PEER` names, on a pattern.
pub fn libbulletml(file: &Path) -> Option<f64> {
    peer(Command::new(std::env::var_os("BULLETML_PEER")?).arg(file))
}

fn peer(command: &mut Command) -> Option<f64> {
    let output = command.output().expect("the peer runs");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    report["ns_per_bullet"].as_f64()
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
