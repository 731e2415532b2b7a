//! Frame times and draw calls, in a real window.

use crate::{lightning, timing};
use fyrox::{
    dpi::PhysicalSize,
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext},
    scene::{base::BaseBuilder, pivot::PivotBuilder},
    window::WindowAttributes,
};
use stormbow_game::{
    Game,
    kit::{BulletPool, Lightning, Point, direction, engine::*},
    scenes,
};

const WARM_FRAMES: usize = 8;
const FRAMES: usize = 20;

/// Shows each scene in turn, and prints a row for it.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Tour {
    #[visit(skip)]
    scenes: Vec<(&'static str, Scene)>,
    #[visit(skip)]
    showing: Option<(&'static str, Handle<Scene>)>,
    seconds: Vec<f64>,
    empty_seconds: Option<f64>,
}

impl Plugin for Tour {
    /// The game's quality settings.
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        Game::default().on_graphics_context_initialized(context)
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let statistics = context.graphics_context.as_initialized_ref().renderer.get_statistics();
        self.seconds.push(statistics.capped_frame_time.into());
        if let Some((name, scene)) =
            self.showing.take_if(|_| self.seconds.len() == WARM_FRAMES + FRAMES)
        {
            let seconds = timing::median(self.seconds.split_off(WARM_FRAMES));
            let (ratio, calls) = (
                seconds / *self.empty_seconds.get_or_insert(seconds),
                statistics.geometry.draw_calls,
            );
            println!("| {name} | {:.0} | {ratio:.2}× | {calls} |", seconds * 1e3);
            context.scenes.remove(scene);
        }
        if self.showing.is_none() {
            self.seconds.clear();
            match self.scenes.pop() {
                Some((name, scene)) => self.showing = Some((name, context.scenes.add(scene))),
                None => context.loop_controller.exit(),
            }
        }
        Ok(())
    }
}

/// An executor that will open a 1280 × 720 window, unless there is no display.
pub fn window() -> Option<Executor> {
    let event_loop =
        EventLoop::new().inspect_err(|_| println!("Not run: there is no display.")).ok()?;
    let mut engine = Executor::new(Some(event_loop));
    let window_attributes =
        WindowAttributes::default().with_inner_size(PhysicalSize::new(1280, 720));
    engine.graphics_context = GraphicsContext::Uninitialized(GraphicsContextParams {
        window_attributes,
        vsync: false,
        ..Default::default()
    });
    engine.set_throttle_threshold(f32::MAX);
    engine.set_resource_hot_reloading_enabled(false);
    Some(engine)
}

pub fn run() {
    let Some(mut engine) = window() else { return };
    // Its scripts alone. The plugin would put the title in place of each scene.
    Game::default().register(scenes::parts(&engine)).expect("the scripts are sound");

    let bare = |fill: fn(&mut Graph)| {
        let mut scene = timing::open(
            &engine,
            "stress",
            &["Swarm.bullets=0".to_owned(), "Swarm.targets=0".to_owned()],
        );
        fill(&mut scene.graph);
        scene
    };
    let mut scenes = vec![
        ("An empty scene", bare(|_| {})),
        ("Ten pools", bare(ten_pools)),
        ("One bolt", bare(one_bolt)),
        ("1,000 bolts", bare(lightning::strike_all)),
        ("100,000 bullets", timing::open(&engine, "stress", &["Swarm.targets=0".to_owned()])),
        ("`stress.rgs`", timing::open(&engine, "stress", &[])),
        ("`range.rgs`", timing::open(&engine, "range", &[])),
        ("`gallery.rgs`", timing::open(&engine, "gallery", &[])),
    ];
    scenes.reverse();
    println!("| 1280 × 720 | Frame, ms | ÷ empty | Draw calls |\n|---|---|---|---|");
    engine.add_plugin(Tour { scenes, showing: None, seconds: Vec::new(), empty_seconds: None });
    engine.run();
}

fn ten_pools(graph: &mut Graph) {
    for _ in 0..10 {
        let mut pool = BulletPool::default();
        *pool.speed = 0.01;
        (0..50u8)
            .for_each(|index| _ = pool.fire(pool.shot(Point::zeros(), direction(index.into()))));
        PivotBuilder::new(BaseBuilder::new().with_script(pool)).build(graph);
    }
}

fn one_bolt(graph: &mut Graph) {
    PivotBuilder::new(BaseBuilder::new().with_script(Lightning::default())).build(graph);
}
