//! The kit's render pass.
//!
//! The engine draws sprites, then `on_hdr_render`, the tone map, debug lines, `on_ldr_render` and
//! the UI. Bullets go in the first hook, so they are toned like sprites and lie under lightning.
//! Glow goes in the second, so its colours are exact. The letterbox's bars come last.

mod bars;
mod bullets;
mod glow;
mod mask;
mod quads;

use super::{Arena, BulletPool, engine::*};
use fyrox::{
    core::instant::Instant,
    core::log::Log,
    engine::GraphicsContext,
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
};
use std::{
    any::TypeId,
    cell::{Cell, RefCell},
    mem::ManuallyDrop,
    rc::{Rc, Weak},
};

type Drawn = Result<RenderPassStatistics, FrameworkError>;

// Each loaded copy of the plugin has its own, so a reload installs the new code's pass. None has a
// destructor, which would keep a loader that unloads from ever doing so.
thread_local! {
    static OWNER: Cell<TypeId> = const { Cell::new(TypeId::of::<Pass>()) };
    static INSTALLED: RefCell<ManuallyDrop<Weak<RefCell<Pass>>>> = const { RefCell::new(ManuallyDrop::new(Weak::new())) };
    static BROKEN: Cell<bool> = const { Cell::new(false) };
}

/// Names the plugin whose reload removes the pass.
pub fn set_owner(plugin: TypeId) {
    OWNER.set(plugin);
}

/// Adds the kit's render pass, unless it is there or there is no window. A running scene does
/// this in each tick; calling it from `on_loaded` also covers the frame of a hot reload.
pub fn install(graphics: &mut GraphicsContext) {
    let GraphicsContext::Initialized(graphics) = graphics else { return };
    if BROKEN.get() || INSTALLED.with_borrow(|pass| pass.strong_count() > 0) {
        return;
    }
    match Pass::new(graphics.renderer.graphics_server()) {
        Ok(pass) => {
            let pass = Rc::new(RefCell::new(pass));
            INSTALLED.with_borrow_mut(|installed| **installed = Rc::downgrade(&pass));
            graphics.renderer.add_render_pass(pass);
        }
        Err(error) => {
            BROKEN.set(true);
            Log::err(format!("bullets and glow cannot be drawn: {error}"));
        }
    }
}

struct Pass {
    bullets: bullets::BulletPainter,
    glow: glow::GlowPainter,
    mask: mask::Mask,
    bars: bars::BarPainter,
}

impl Pass {
    fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            bullets: bullets::BulletPainter::new(server)?,
            glow: glow::GlowPainter::new(server)?,
            mask: mask::Mask::default(),
            bars: bars::BarPainter::new(server)?,
        })
    }
}

/// A scene's arena and graph, or in the editor those of its running copy.
fn shown(scene: &Scene) -> Option<(&Arena, &Graph)> {
    let arena = Arena::of(&scene.graph)?;
    Some(
        arena
            .state
            .rehearsal
            .as_ref()
            .map_or((arena, &scene.graph), |copy| (&copy.arena, &copy.graph)),
    )
}

/// Each of some depths once.
fn farthest_first<I: Iterator<Item = f32>>(depths: impl Fn() -> I) -> impl Iterator<Item = f32> {
    let before = move |limit: f32| depths().filter(|&depth| depth < limit).reduce(f32::max);
    std::iter::successors(before(f32::INFINITY), move |&last| before(last))
}

impl SceneRenderPass for Pass {
    fn on_hdr_render(&mut self, mut context: SceneRenderPassContext) -> Drawn {
        let Some(shown @ (arena, _)) = shown(context.scene) else { return Ok(Default::default()) };
        let mut pace = arena.state.pace.get();
        self.bullets.lead_seconds = arena.scaled(pace.frame(Instant::now()));
        arena.state.pace.set(pace);
        let (frame, mut drawn) = (context.framebuffer, RenderPassStatistics::default());
        let pools = || arena.working::<BulletPool>(shown.1).map(|(_, pool)| pool.layer.depth());
        for depth in farthest_first(pools) {
            if depth.is_finite() {
                drawn += self.mask.draw(&mut context, depth, |_, _| Ok(Default::default()))?;
            }
            let mask = depth.is_finite().then_some(&self.mask);
            drawn += self.bullets.draw(&mut context, frame, shown, |own| own == depth, mask)?;
        }
        Ok(drawn)
    }

    fn on_ldr_render(&mut self, mut context: SceneRenderPassContext) -> Drawn {
        let Some(shown @ (arena, _)) = shown(context.scene) else { return Ok(Default::default()) };
        let mut drawn = RenderPassStatistics::default();
        for depth in farthest_first(|| arena.bolts().paths().iter().map(|path| path.depth)) {
            let Some(area) = self.glow.gather(arena.bolts(), depth) else { continue };
            if depth.is_finite() {
                drawn += self.mask.draw(&mut context, depth, |context, frame| {
                    self.bullets.draw(context, frame, shown, |own| own < depth, None)
                })?;
            }
            drawn += self.glow.draw(&mut context, area, depth.is_finite().then_some(&self.mask))?;
        }
        drawn += self.bars.draw(&mut context, arena)?;
        Ok(drawn)
    }

    fn source_type_id(&self) -> TypeId {
        OWNER.get()
    }
}
