//! One tick of the kit: targets, commands, bullets, weapons, beams, lightning, debug lines.

use super::{Arena, ArenaState, camera, roster};
use crate::{
    Beam, BulletPool, Settings, Tick,
    engine::*,
    lightning::{Depths, Surroundings, remove_own_lines},
    outlines::Pen,
    render,
};
use fyrox::{
    event::Event,
    script::{ScriptDeinitContext, ScriptMessageContext, ScriptMessagePayload},
};

/// The engine delivers messages after every `on_update`. Stepping on this one lets the kit see
/// where game scripts have just put their nodes, wherever the root is in the update order.
#[derive(Debug, ScriptMessagePayload)]
struct Step;

impl ScriptTrait for Arena {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<Step>(context.handle);
        Ok(())
    }

    fn on_deinit(&mut self, context: &mut ScriptDeinitContext) -> GameResult {
        if context.node_handle == context.scene.graph.get_root() {
            remove_own_lines(&mut context.scene.drawing_context.lines, &self.state.lines);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: &mut ScriptContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event
            && *self.reads_pointer
            && context.handle == context.scene.graph.get_root()
            && let Some(window) = camera::window_size(context.graphics_context)
        {
            let view = self.view(&context.scene.graph);
            let ArenaState { pointer, commands, .. } = &mut *self.state;
            commands
                .extend(pointer.commands(event, |pixel| camera::under_pixel(view?, window, pixel)));
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        // A scene used as a prefab brings its own arena along, which stays asleep.
        if context.handle == context.scene.graph.get_root() {
            context.message_sender.send_to_target(context.handle, Step);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if message.downcast_ref::<Step>().is_some() {
            self.step(context.scene, context.dt);
            if let Some(window) =
                camera::window_size(context.graphics_context).filter(|_| !self.state.faulty)
            {
                self.fit_camera(&mut context.scene.graph, window);
            }
            render::install(context.graphics_context);
        }
        Ok(())
    }
}

impl Arena {
    /// Steps the scene's kit scripts by `dt` real seconds. The engine does this in each tick.
    pub fn step(&mut self, scene: &mut Scene, dt: f32) {
        self.step_scripts(&mut scene.graph, dt);
        self.draw_lines(scene);
    }

    pub(crate) fn step_scripts(&mut self, graph: &mut Graph, dt: f32) {
        self.state.faulty = roster::report(
            self.check(graph).err(),
            self,
            &graph[graph.get_root()],
            self.state.faulty,
        );
        let tick = Tick { seconds: self.scaled(dt), seed: *self.seed, ..Tick::default() };
        let state = &mut *self.state;
        state.pace.get_mut().tick(dt);
        state.ticks += u64::from(tick.seconds > 0.0);
        state.seconds += f64::from(tick.seconds);
        state.gather_targets(graph, tick);
        super::shooting::shoot(state, graph, tick);
        state.flash(graph, tick);
        state.wound_bullets(graph);
        state.hits.group(state.targets.all().len());
    }

    fn draw_lines(&mut self, scene: &mut Scene) {
        let (graph, lines) = (&scene.graph, &mut scene.drawing_context.lines);
        remove_own_lines(lines, &self.state.lines);
        self.state.lines.start = lines.len();
        if !self.state.bolts.paths().is_empty() || *self.shows_hitboxes {
            let depths = Depths::of(self.view(graph));
            self.state.bolts.emit(lines, depths);
            if *self.shows_hitboxes {
                let mut pen = Pen { lines, z: depths.top };
                self.state.targets.all().iter().for_each(|target| pen.target(target));
            }
        }
        self.state.lines.end = lines.len();
    }
}

impl ArenaState {
    fn gather_targets(&mut self, graph: &mut Graph, tick: Tick) {
        let roster::Rosters { hitboxes, pools, .. } = &mut self.rosters;
        hitboxes.call(graph);
        pools.call(graph);
        self.targets.refill(|targets| {
            hitboxes.each_placed(graph, |hitbox, node, placement| {
                hitbox.state.index = targets.len();
                targets.extend(hitbox.step(node, placement, tick));
            });
            let boxes = targets.len();
            pools.each_alone(graph, |pool, node| {
                pool.begin_tick(node, tick.seconds, (targets, &mut self.last_bullet_target))
            });
            targets[boxes..].sort_unstable_by_key(|target| target.id);
        });
        self.hits.clear();
    }

    fn wound_bullets(&self, graph: &mut Graph) {
        // Bullets come last among the targets.
        let targets = self.targets.all();
        for hit in self
            .hits
            .all()
            .iter()
            .take_while(|_| targets.last().is_some_and(|last| last.bullet().is_some()))
        {
            if let Some(bullet) = targets[hit.target_index as usize].bullet()
                && let Some(pool) = script_mut::<BulletPool>(graph, hit.target())
            {
                pool.wound(bullet, hit.damage);
            }
        }
    }

    fn flash(&mut self, graph: &mut Graph, tick: Tick) {
        let Self { rosters, targets, hits, bolts, strikes, .. } = self;
        bolts.clear();
        rosters.beams.call(graph);
        rosters.beams.each_resting(graph, Beam::put_out);
        rosters.beams.each(graph, |beam, node, graph| {
            beam.step(node, &mut Surroundings { graph, tick, targets, hits, bolts });
        });
        rosters.lightning.call(graph);
        rosters.lightning.each(graph, |lightning, node, graph| {
            lightning.step(node, &mut Surroundings { graph, tick, targets, hits, bolts });
        });
        let mut around = Surroundings { graph, tick, targets, hits, bolts };
        strikes.retain_mut(|bolt| {
            bolt.step(Handle::NONE, &mut around);
            !bolt.is_over()
        });
    }
}
