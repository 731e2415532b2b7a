//! All that is only for the eye. It reads the battle and its events once a drawn frame, and nothing
//! here changes a battle, so a run with no window spends no time on it.
//!
//! Each part adds to the frame's `Sprites`, which two `BulletPool`s then draw in one call each.

mod beams;
mod bursts;
mod castle;
mod crowd;
mod light;
mod particles;
mod popups;
mod shake;
mod sky;
mod sprites;

use crate::battle::{Battle, Event};
use crate::kit::{
    Arena, BulletPool, Cause, Fault, Point, Running, Settings, chance, check_link, engine::*,
};
use fyrox::{scene::dim2::rectangle::Rectangle, script::Script};
use sprites::Sprites;

/// However fast the battle runs, its looks run at most this many times real time, so that they can
/// still be read and do not flicker.
const MOST_SPEED: f32 = 1.5;
/// More in one frame would hide a crowd under sparks.
const MOST_SPARKING_HITS: usize = 5;

/// Dresses the battle: weather, particles, light, numbers and shake. Put it on the scene's root,
/// after the Battle script.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0d83c6-92e7-4a1f-b4c8-e6f27a3d9150")]
#[visit(optional)]
pub struct Spectacle {
    /// The Rectangle that shows the land. Each stage puts its backdrop in this one's material,
    /// which the other layers share.
    pub land: InheritableVariable<Handle<Node>>,
    /// The Rectangle whose clouds drift.
    pub clouds: InheritableVariable<Handle<Node>>,
    /// The Rectangle whose mist drifts.
    pub mist: InheritableVariable<Handle<Node>>,
    /// The Rectangle that shows far-off lightning, in five frames.
    pub far_lightning: InheritableVariable<Handle<Node>>,
    /// The Rectangle that shows the wall's damage, in three frames.
    pub cracks: InheritableVariable<Handle<Node>>,
    /// The node with the shining BulletPool that draws light, sparks and trails.
    pub lights: InheritableVariable<Handle<Node>>,
    /// The node with the BulletPool that draws smoke, flames, ice, bars, numbers and coins.
    pub effects: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    state: Running<SpectacleState>,
}

#[derive(Default, Visit)]
#[visit(optional)]
struct SpectacleState {
    /// The arena's time when it was last shown.
    shown_at: f64,
    frames: u64,
    sky: sky::Sky,
    castle: castle::Castle,
    particles: particles::Particles,
    popups: popups::Popups,
    beams: beams::Beams,
    light: light::Light,
    shake: shake::Shake,
}

/// What the watcher wants to see.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The picture shakes on big hits.
    pub shake: bool,
    /// Lightning lights the field and the sky.
    pub flashes: bool,
    /// Hits show their damage.
    pub numbers: bool,
    /// The world point that coins fly to. With none there are no coins.
    pub purse: Option<Point>,
}

impl ScriptTrait for Spectacle {}

/// The rules that the script adds to its fields' ranges.
pub(crate) fn check_rules(script: &Script, graph: &Graph) -> Result<(), Fault> {
    script.cast::<Spectacle>().map_or(Ok(()), |spectacle| spectacle.check_rules(graph))
}

impl Settings for Spectacle {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        let pictures = [
            ("land", &self.land),
            ("clouds", &self.clouds),
            ("mist", &self.mist),
            ("far_lightning", &self.far_lightning),
            ("cracks", &self.cracks),
        ];
        for (field, node) in pictures {
            let is_picture =
                graph.try_get_node(**node).is_ok_and(|node| node.cast::<Rectangle>().is_some());
            // A scene can do without any but the land.
            if !is_picture && (node.is_some() || field == "land") {
                return Err(Fault::new(field, Cause::Rule("must be a Rectangle".to_owned())));
            }
        }
        check_link::<BulletPool>(graph, "lights", *self.lights, "BulletPool")?;
        check_link::<BulletPool>(graph, "effects", *self.effects, "BulletPool")
    }
}

impl Spectacle {
    /// Readies a battle's scene for a frame, some real seconds after the last. Gives the events since
    /// then: the battle's, and its own.
    pub fn show(graph: &mut Graph, real_seconds: f32, options: Options) -> Vec<Event> {
        let root = graph.get_root();
        let events = lend(graph, root, |battle: &mut Battle, graph| {
            let mut events = battle.take_events();
            lend(graph, root, |own: &mut Self, graph| {
                own.dress(graph, battle, &mut events, real_seconds, options)
            });
            events
        });
        events.unwrap_or_default()
    }

    /// Gold that has been dropped and has not yet reached the purse.
    pub fn gold_in_the_air(graph: &Graph) -> f32 {
        script::<Self>(graph, graph.get_root()).map_or(0.0, |shown| shown.state.popups.gold())
    }

    fn dress(
        &mut self,
        graph: &mut Graph,
        battle: &Battle,
        events: &mut Vec<Event>,
        real_seconds: f32,
        options: Options,
    ) {
        let (Some(plan), Some(now)) = (battle.plan(), Arena::of(graph).map(Arena::seconds)) else {
            return;
        };
        let layers = sky::Layers {
            land: *self.land,
            clouds: *self.clouds,
            mist: *self.mist,
            bolt: *self.far_lightning,
        };
        let state = &mut *self.state;
        let seconds = ((now - state.shown_at) as f32).min(real_seconds * MOST_SPEED);
        (state.shown_at, state.frames) = (now, state.frames + 1);
        let mut sprites =
            Sprites::new(seconds, options, chance::stream(plan.seed, b"look", 0, state.frames));

        let mut hits = 0;
        for &event in events.iter() {
            hits += usize::from(matches!(event, Event::Hit { .. }));
            if hits <= MOST_SPARKING_HITS || !matches!(event, Event::Hit { .. }) {
                bursts::answer(event, &mut state.particles, &mut sprites);
            }
            state.popups.answer(event, &mut sprites);
            state.beams.answer(event);
            state.light.answer(event);
            state.shake.answer(event);
        }
        events.extend(state.sky.draw(graph, layers, &plan.assets, &mut sprites));
        Arena::of(graph).inspect(|arena| state.light.draw(arena.bolts(), &mut sprites));
        state.castle.draw(graph, battle, *self.cracks, &mut state.particles, &mut sprites);
        crowd::draw(graph, battle, &mut state.particles, &mut sprites);
        state.beams.draw(&mut sprites);
        state.particles.draw(&mut sprites);
        crowd::draw_health(graph, battle, &mut sprites);
        events.extend(state.popups.draw(&mut sprites));
        crowd::draw_threats(battle, &mut sprites);
        state.shake.apply(graph, real_seconds, options.shake);

        for (pool, shown) in [(*self.lights, sprites.lights), (*self.effects, sprites.effects)] {
            if let Some(pool) = script_mut::<BulletPool>(graph, pool) {
                pool.show(shown);
            }
        }
    }
}
