//! `stormbow film`: a replay as numbered pictures, each an exact time after the last, however
//! long it takes to draw.

use crate::{cli, files::new_folder, window};
use fyrox::{
    core::{color::Color, reflect::prelude::*, visitor::prelude::*},
    dpi::PhysicalSize,
    event::{Event, WindowEvent},
    graphics::framebuffer::ReadTarget,
    plugin::{Plugin, PluginContext, error::GameResult},
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
};
use image::{Rgb, RgbImage};
use std::{
    path::PathBuf,
    sync::mpsc::{self, Sender},
};
use stormbow_game::{Launch, campaign::Replay, files::DataFolder, scenes, simulate::TICK_SECONDS};

/// Frames are drawn for this long before the first that is kept, so that particles are under way.
const RUN_UP_SECONDS: f32 = 1.5;

pub fn run(data: &DataFolder, options: cli::Film) -> Result<(), String> {
    let cli::Film { replay, folder, from, seconds, rate, speed, width } = options;
    let length = Replay::read(&replay)?.length() as f32 * TICK_SECONDS;
    if from as f32 > length {
        return Err(format!("{}: it ends after {length:.0} s, before --from", replay.display()));
    }
    new_folder(&folder)?;
    // There is no profile in that folder, so the settings are the defaults.
    let launch = Launch {
        profile_folder: folder.clone(),
        replay: Some(replay),
        doublings: speed.ilog2(),
        filmed: true,
        ..Launch::default()
    };
    let (mut engine, (done, outcome)) = (window::prepare(data, launch)?, mpsc::channel());
    engine.add_plugin(Camera {
        ticks_a_frame: speed as f32 / rate as f32 / TICK_SECONDS,
        first_tick: from as f32 / TICK_SECONDS,
        frame: -(RUN_UP_SECONDS * rate as f32) as i32,
        frames: (seconds * rate) as i32,
        ticks: 0,
        drawn: false,
        folder,
        done,
    });
    window::run(engine, PhysicalSize::new(width, width * 9 / 16).into())?;
    outcome
        .try_recv()
        .unwrap_or_else(|_| Err("the window was closed before the last picture".to_owned()))
}

#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Camera {
    ticks_a_frame: f32,
    first_tick: f32,
    /// The number of the next picture, and how many are wanted.
    frame: i32,
    frames: i32,
    ticks: u32,
    /// The next picture has been drawn.
    drawn: bool,
    folder: PathBuf,
    #[visit(skip)]
    done: Sender<Result<(), String>>,
}

impl Camera {
    /// The engine ticks while its lag is a tick or more, and takes a tick off after each. So this
    /// has it go on until the next picture is due, and then stop, whatever the clock says.
    fn lag(&self) -> f32 {
        let due = (self.first_tick + self.frame as f32 * self.ticks_a_frame).round().max(1.0);
        if self.ticks < due as u32 { 3.0 * TICK_SECONDS } else { f32::NEG_INFINITY }
    }

    fn keep(&self, context: &mut PluginContext) -> Result<(), String> {
        let file = self.folder.join(format!("{:05}.png", self.frame));
        let picture = last_frame(context).ok_or("the frame cannot be read back")?;
        picture.save(&file).map_err(|error| format!("{}: {error}", file.display()))
    }
}

impl Plugin for Camera {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.ticks += 1;
        // The first tick opens the scene, whose scripts start only with the next event.
        *context.lag = if self.ticks == 1 { f32::NEG_INFINITY } else { self.lag() };
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        match event {
            Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } => {
                self.drawn = self.lag() < 0.0
            }
            Event::AboutToWait if !context.loop_controller.exiting() => {
                scenes::wait_for_assets(context.resource_manager);
                if std::mem::take(&mut self.drawn) {
                    let kept = if self.frame >= 0 { self.keep(&mut context) } else { Ok(()) };
                    self.frame += 1;
                    if kept.is_err() || self.frame == self.frames {
                        self.done.send(kept).ok();
                        context.loop_controller.exit();
                    }
                }
                *context.lag = self.lag();
            }
            _ => {}
        }
        Ok(())
    }
}

/// The window itself cannot be read. So the interface is drawn again over black and over white,
/// which tells how much of the scene shows through each pixel.
fn last_frame(context: &mut PluginContext) -> Option<RgbImage> {
    let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
    let (width, height) = renderer.get_frame_size();
    let scene = renderer
        .scene_data_map
        .values()
        .next()?
        .scene_data
        .ldr_scene_framebuffer
        .read_pixels(ReadTarget::Color(0))?;
    let (ui, sheet) =
        (context.user_interfaces.iter().last()?, TextureResource::new_render_target(width, height));
    let mut over = |clear_color| {
        let resource_manager = context.resource_manager;
        renderer
            .render_ui(UiRenderInfo {
                ui,
                render_target: Some(sheet.clone()),
                clear_color,
                resource_manager,
            })
            .ok()?;
        renderer.ui_frame_buffers.remove(&sheet.key())?.read_pixels(ReadTarget::Color(0))
    };
    let (black, white) = (over(Color::BLACK)?, over(Color::WHITE)?);
    Some(RgbImage::from_fn(width, height, |x, y| {
        let pixel = ((height - 1 - y) * width + x) as usize * 4;
        Rgb([0, 1, 2].map(|channel| {
            let [scene, black, white] =
                [&scene, &black, &white].map(|bytes| u16::from(bytes[pixel + channel]));
            (black + scene * white.saturating_sub(black) / 255) as u8
        }))
    }))
}
