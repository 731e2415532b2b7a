//! `stormbow pattern`.

use crate::{cli::Pattern, files::open_scene, window};
use fyrox::{
    event::{Event, WindowEvent},
    plugin::{Plugin, PluginContext},
};
use std::{
    io::Write,
    path::{Path, PathBuf},
};
use stormbow_game::{
    Launch,
    files::{self, DataFolder},
    kit::{
        Arena, BulletMl, BulletMlResource, BulletPool, Command, Conditions, Point, Trial, Weapon,
        engine::*,
    },
    range::Label,
    scenes::{PATTERN_SCENE, SceneFile},
};

/// A file that is being shown is read this often.
const READ_SECONDS: f32 = 0.2;

pub fn read(file: &Path) -> Result<BulletMl, String> {
    let contents = files::read(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(BulletMl::new(file.display().to_string(), &contents))
}

/// Fires a pattern for a few seconds at the hardest rank, since some faults show only then.
pub fn try_out(pattern: BulletMl) -> Result<(), String> {
    Trial::new(pattern, Conditions { rank: 1.0, ..Conditions::default() }).run(300)
}

fn conditions(&Pattern { rank, rand, seed, target, .. }: &Pattern) -> Conditions {
    Conditions { rank, rand, seed, target }
}

pub fn run(options: &Pattern) -> Result<(), String> {
    let mut run = Trial::new(read(&options.file)?, conditions(options));
    run.run(options.ticks)?;
    let fired = run.pool().counts().fired;
    let mut report = serde_json::json!({ "fired": fired, "alive": run.bullets().count() });
    if options.dump {
        let rounded = |number: f32| (f64::from(number) * 1e3).round() / 1e3 + 0.0;
        report["bullets"] =
            run.bullets().map(|point| [point.x, point.y].map(rounded).to_vec()).collect();
    }
    writeln!(std::io::stdout(), "{report}").map_err(|error| format!("standard output: {error}"))
}

pub fn show(data: &DataFolder, launch: Launch, options: &Pattern) -> Result<(), String> {
    read(&options.file)?;
    let mut engine = window::prepare(data, launch)?;
    let mut scene =
        open_scene(&SceneFile::from_data(data, data.path(PATTERN_SCENE))?, &engine, &[])?;
    if let Some(arena) = Arena::join(&mut scene.graph) {
        *arena.seed = options.seed;
    }
    engine.scenes.add(scene);
    let (file, conditions) = (options.file.clone(), conditions(options));
    engine.add_plugin(Show { file, conditions, last: None, wait_seconds: 0.0 });
    window::run(engine, window::USUAL_SIZE)
}

/// Keeps the scene's weapon firing a file as it is now, and its label telling of any fault.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Show {
    file: PathBuf,
    #[visit(skip)]
    conditions: Conditions,
    #[visit(skip)]
    last: Option<BulletMl>,
    wait_seconds: f32,
}

fn first<'a, T: ScriptTrait>(context: &'a mut PluginContext) -> Option<&'a mut T> {
    context
        .scenes
        .iter_mut()
        .next()?
        .graph
        .linear_iter_mut()
        .find_map(|node| node.try_get_script_mut())
}

impl Plugin for Show {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.wait_seconds -= context.dt;
        if self.wait_seconds > 0.0 {
            return Ok(());
        }
        self.wait_seconds = READ_SECONDS;
        let pattern = read(&self.file);
        if let Some(pattern) =
            pattern.clone().ok().filter(|pattern| self.last.as_ref() != Some(pattern))
        {
            first::<BulletPool>(context).map(BulletPool::clear);
            if let Some(weapon) = first::<Weapon>(context) {
                *weapon.bulletml = Some(BulletMlResource::new_embedded(pattern.clone()));
                *weapon.rank = self.conditions.rank as f32;
                weapon.fix_rand(self.conditions.rand);
            }
            self.last = Some(pattern);
        }
        let fault = pattern.err().or_else(|| first::<Weapon>(context)?.pattern_fault());
        if let Some(label) = first::<Label>(context) {
            *label.text = fault.unwrap_or(self.file.display().to_string());
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if let Event::WindowEvent { event: WindowEvent::CursorMoved { position, .. }, .. } = event {
            let pixel = Point::new(position.x as f32, position.y as f32);
            let point = context.scenes.iter().next().and_then(|scene| {
                Arena::of(&scene.graph)?.under_pixel(&scene.graph, context.graphics_context, pixel)
            });
            if let Some((weapon, point)) = first::<Weapon>(&mut context).zip(point) {
                weapon.obey(Command::Aim(point));
            }
        }
        Ok(())
    }
}
