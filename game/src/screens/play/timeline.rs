//! Moving about in what is being played. To go back, it is opened afresh and given the same orders,
//! so any moment is exactly what playing there gives, under the rules as they are now.

use super::{Mode, Play, Session, World, replays};
use crate::{
    battle::{Action, Battle, Commander, Outcome, Record},
    kit::{Arena, Command, engine::*},
    scenes, screens,
};
use serde::{Deserialize, Serialize};

/// Past its last wave, a timeline grows by this many ticks at a time.
const GROWTH: u64 = 1200;
/// A scene whose clock stands still for this many ticks is no longer waited for.
const MOST_STALLED: u32 = 120;

/// Ticks count from the start of a whole replay, which may be of several battles.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Timeline {
    /// It has been stopped.
    pub is_held: bool,
    /// The tick that has been asked for, which is gone to once the last has been reached.
    pub sought: Option<u64>,
    /// The tick that is being run to, as fast as can be.
    pub goal: Option<u64>,
    /// The last tick that was seen on the way, and for how many it has not changed.
    pub stalled: (u64, u32),
    /// A loop's start, and then its end too.
    pub marks: Vec<u64>,
    /// The orders of a scene that is no battle.
    tape: Record,
}

/// A timeline as it stands, in ticks.
#[derive(Default)]
pub struct Span {
    /// The one that has been reached, and the one that is being gone to or else the same.
    pub now: u64,
    pub shown: u64,
    /// Those that have their orders, and those that can be gone to.
    pub played: u64,
    pub length: u64,
    /// Where each wave begins.
    pub waves: Vec<u64>,
    /// The player is in command.
    pub is_players: bool,
}

impl Timeline {
    /// Marks a loop's start, or its end, or else forgets the loop.
    fn mark(&mut self, tick: u64) {
        match self.marks[..] {
            [] => self.marks.push(tick),
            [start] if start != tick => self.marks = vec![start.min(tick), start.max(tick)],
            _ => self.marks.clear(),
        }
    }

    /// The start and the end of the loop, if both are marked.
    pub fn looped(&self) -> Option<[u64; 2]> {
        self.marks[..].try_into().ok()
    }

    /// The record of the scene that is played.
    pub fn record<'a>(&'a mut self, world: &'a mut World) -> &'a mut Record {
        world.graph_mut().and_then(Battle::of_mut).map_or(&mut self.tape, Battle::record_mut)
    }

    /// Passes the commands of a scene that is no battle through the tape, before each tick. A press
    /// that is `for_a_button` is not for its weapons.
    pub fn run_tape(&mut self, arena: &mut Arena, for_a_button: bool) {
        self.tape.ticks = arena.ticks() as u32;
        let is_meant = |command: &Command| {
            !for_a_button || matches!(command, Command::Release | Command::Cancel)
        };
        for command in arena.take_commands().into_iter().filter(is_meant) {
            self.tape.take_from_player(Action::Bow(command));
        }
        while !*arena.paused
            && let Some(Action::Bow(command)) = self.tape.next_due()
        {
            arena.command(command);
        }
    }
}

/// The ticks of a replay's earlier battles.
fn before(play: &Play) -> u64 {
    if let Some(Mode::Replay(showing)) = play.mode() { showing.before } else { 0 }
}

pub fn span(play: &Play, graph: Option<&Graph>) -> Span {
    let (timeline, battle, before) = (&play.timeline, graph.and_then(Battle::of), before(play));
    let record = battle.map_or(&timeline.tape, Battle::record);
    let clock = graph.and_then(Arena::of).map_or(0, Arena::ticks);
    let now = before + battle.map_or(clock, |battle| battle.ticks().into());
    let plan = battle.and_then(Battle::plan).into_iter();
    let mut waves: Vec<_> =
        plan.flat_map(|plan| plan.wave_ticks()).map(|tick| before + u64::from(tick)).collect();
    let (last, played) = (waves.pop().unwrap_or_default(), now.max(record.length().into()));
    let (played, length) = match play.mode() {
        Some(Mode::Replay(showing)) => (showing.length, showing.length),
        _ => (played, (played.max(last) / GROWTH + 1) * GROWTH),
    };
    waves.retain(|&wave| wave < length);
    let shown = timeline.sought.or(timeline.goal).unwrap_or(now);
    Span { now, shown, played, length, waves, is_players: record.is_players() }
}

/// Does what one of its buttons asks.
pub fn act(action: screens::Action, play: &mut Play, world: &mut World) {
    let (shown, timeline) = (span(play, world.graph()).shown, &mut play.timeline);
    match action {
        screens::Action::Seek(tick) => timeline.sought = Some(tick),
        screens::Action::Step(tick) => (timeline.sought, timeline.is_held) = (Some(tick), true),
        screens::Action::MarkLoop => timeline.mark(shown),
        _ => {
            timeline.record(world).take_over();
            *timeline =
                Timeline { tape: std::mem::take(&mut timeline.tape), ..Timeline::default() };
        }
    }
}

/// One tick of watching the timeline. Gives a tick that is now to be gone to.
pub fn follow(play: &mut Play, world: &World) -> Option<u64> {
    let is_idle = play.timeline.goal.or(play.timeline.sought).is_none();
    if is_idle && play.timeline.looped().is_none() {
        return None;
    }
    let now = before(play) + world.ticks();
    let is_decided = world.battle().is_some_and(|battle| battle.outcome() != Outcome::Running);
    let timeline = &mut play.timeline;
    timeline.stalled = (now, if timeline.stalled.0 == now { timeline.stalled.1 + 1 } else { 0 });
    timeline.goal.take_if(|goal| now >= *goal || is_decided || timeline.stalled.1 > MOST_STALLED);
    let is_over = |&[start, end]: &[u64; 2]| now >= end || is_decided && now > start;
    let again =
        timeline.looped().filter(is_over).filter(|_| !timeline.is_held).map(|[start, _]| start);
    timeline.goal.is_none().then(|| timeline.sought.take().or(again)).flatten()
}

/// Goes to a tick.
pub fn seek(
    tick: u64,
    session: &mut Session,
    play: &mut Play,
    world: &mut World,
) -> Result<(), String> {
    let Span { now, played, .. } = span(play, world.graph());
    let has_ended = play.attempt.as_ref().is_some_and(|attempt| attempt.ending.is_some());
    if let Some(Mode::Replay(showing)) = play.mode().cloned()
        && (has_ended || !showing.holds(tick))
    {
        let (is_held, scene_seconds) = (play.timeline.is_held, play.scene_seconds);
        replays::watch(&showing.file, tick, session, play, world)?;
        (play.timeline.is_held, play.scene_seconds) = (is_held, scene_seconds);
        return Ok(());
    }
    if tick < now {
        rewind(session, play, world)?;
    }
    // A step is too short to need a defender.
    if tick > played + 1
        && let Some(battle) = world.graph_mut().and_then(Battle::of_mut)
    {
        battle.record_mut().stand_in_until(tick as u32);
    }
    let is_ahead = tick > before(play) + world.ticks();
    (play.timeline.goal, play.timeline.stalled.1) = (is_ahead.then_some(tick), 0);
    Ok(())
}

/// Opens what is being played afresh from its files, at its first tick and with its orders to come.
pub fn rewind(session: &Session, play: &mut Play, world: &mut World) -> Result<(), String> {
    let record = Box::new(play.timeline.record(world).clone());
    let mut scene = match &play.attempt {
        Some(attempt) => session.battle_scene(attempt, Commander::Again(record), play, world)?,
        None if play.visited.is_empty() => play.trial.open(&world.engine)?.0,
        None => scenes::open_shipped(&play.visited, &world.engine)?,
    };
    play.timeline.tape = play.timeline.tape.rewound();
    if let Some(attempt) = play.attempt.as_mut().filter(|attempt| attempt.mode == Mode::Trial) {
        attempt.ending = None;
    }
    let outlines = world.graph().and_then(Arena::of).map(|arena| *arena.shows_hitboxes);
    if let Some((arena, outlines)) = Arena::join(&mut scene.graph).zip(outlines) {
        *arena.shows_hitboxes = outlines;
    }
    // In the old one's place it needs no frame to be drawn before its scripts start.
    world.scenes.iter_mut().next().map(|old| *old = scene).ok_or("nothing is being played".into())
}
