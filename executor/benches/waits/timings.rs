//! Each wait is timed from outside, until its result is printed or is on the screen.

use crate::rig::{App, Screen};
use fyrox::{
    core::{color::Color, reflect::prelude::*, visitor::prelude::*},
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
    renderer::QualitySettings,
    scene::{Scene, base::BaseBuilder, camera::CameraBuilder},
    window::WindowAttributes,
};
use std::{fs, path::Path, process::Command, time::Instant};
use stormbow_game::files::DataFolder;

const RUNS: usize = 7;
const STORMBOW: &str = env!("CARGO_BIN_EXE_stormbow");

/// A camera and a green scene, at the game's quality.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Empty;

impl Plugin for Empty {
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        context
            .graphics_context
            .as_initialized_mut()
            .renderer
            .set_quality_settings(&QualitySettings::low())?;
        let mut scene = Scene::new();
        scene.set_skybox(None);
        scene.rendering_options.clear_color = Some(Color::GREEN);
        CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        context.scenes.add(scene);
        Ok(())
    }
}

pub fn open_an_empty_window() {
    let window_attributes =
        WindowAttributes::default().with_inner_size(PhysicalSize::new(1280, 720));
    let mut engine = Executor::from_params(
        EventLoop::new().ok(),
        GraphicsContextParams { window_attributes, ..Default::default() },
    );
    engine.set_resource_hot_reloading_enabled(false);
    engine.add_plugin(Empty);
    engine.run();
}

/// Ten times the stages, and ten times the scenes, prefabs and small assets.
fn enlarge(data: &Path) {
    let folder = DataFolder::on_disk(data).expect("it was unpacked");
    let copied = |file: &&std::path::PathBuf| {
        file.extension().is_some_and(|kind| kind == "rgs" || kind == "png" || kind == "material")
    };
    for (file, copy) in folder
        .files_in(data)
        .iter()
        .filter(copied)
        .flat_map(|file| (1..10).map(move |copy| (file, copy)))
    {
        let name = format!("{copy}-{}", file.file_name().expect("a file").display());
        fs::copy(file, file.with_file_name(name)).expect("it is copied");
    }
    let file = data.join("campaign/stages.toml");
    let text = fs::read_to_string(&file).expect("it is there");
    let (stages, endless) = text.split_at(text.find("\n[endless]").expect("endless play"));
    fs::write(file, stages.repeat(10) + endless).expect("it is written");
}

fn seconds(work: impl FnOnce()) -> f32 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f32()
}

/// Starts a program, and gives the seconds until the pixel on the title's first button is seen.
fn launch<'a>(
    screen: &'a Screen,
    command: &mut Command,
    seen: fn([u8; 3]) -> bool,
) -> (App<'a>, f32) {
    let began = Instant::now();
    let mut app = screen.start(command);
    app.see("its first picture", |picture| seen(picture.at(560, 294)));
    (app, began.elapsed().as_secs_f32())
}

pub fn run() {
    let screen = Screen::new();
    let [usual, large] = ["usual", "large"].map(|name| screen.folder.path().join(name));
    [&usual, &large]
        .into_iter()
        .for_each(|data| screen.run(Command::new(STORMBOW).arg("unpack").arg(data)));
    enlarge(&large);
    let waits = |data: &Path| {
        let stormbow = |arguments: &[&str]| {
            let mut command = Command::new(STORMBOW);
            command.args(arguments).arg("--data").arg(data).current_dir(screen.folder.path());
            command
        };
        let mut me = Command::new(std::env::current_exe().expect("this program"));
        let (_, empty) = launch(
            &screen,
            me.arg("an empty window").current_dir(screen.folder.path()),
            |[red, green, _]| green > 150 && red < 150,
        );
        let (mut app, title) =
            launch(&screen, &mut stormbow(&[]), |[red, _, blue]| red > 120 && blue < 70);
        app.xdotool("sleep 2 key Return sleep 1 key Return sleep 1");
        let stage = seconds(|| {
            app.xdotool("key Return");
            app.see("the HUD", |picture| picture.at(60, 52)[2] > 170 && picture.at(60, 52)[0] < 70);
        });
        drop(app);
        let [check, simulate] = [&["check"][..], &["simulate", "--ticks", "0"]]
            .map(|arguments| seconds(|| screen.run(&mut stormbow(arguments))));
        [empty, title, title / empty, stage, check, simulate]
    };
    let runs: Vec<_> = (0..RUNS).map(|_| [waits(&usual), waits(&large)]).collect();
    println!("\n## waits\n\n| Seconds | Usual data | Ten times |\n|---|---|---|");
    let names = [
        "An empty Fyrox window",
        "Launch to title",
        "That ÷ empty",
        "Choosing a stage, to its HUD",
        "`check`",
        "`simulate` start-up",
    ];
    for (row, name) in names.into_iter().enumerate() {
        let [usual, large] = [0, 1].map(|size| {
            let mut samples: Vec<_> = runs.iter().map(|run| run[size][row]).collect();
            samples.sort_by(f32::total_cmp);
            samples[RUNS / 2]
        });
        println!("| {name} | {usual:.2} | {large:.2} |");
    }
}
