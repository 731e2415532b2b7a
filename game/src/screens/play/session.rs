//! A battle's life as the screens see it.

use super::{
    Attempt, Ending, Mode, Play, Showing, World,
    backdrop::{self, Backdrop},
    replays, runs, trial,
};
use crate::{
    battle::{Battle, Commander, Outcome},
    campaign::{Campaign, Replay, Reward, Start, Store, Variant},
    job,
    kit::{
        Arena,
        chance::{self, Chance},
        engine::*,
    },
    scenes,
    screens::Request,
};
use rand::RngExt;
use std::sync::Arc;

/// Real seconds from a battle's end to its result.
const LINGER_SECONDS: f32 = 2.0;

/// The campaign that is played, and the player's files. Each method that opens a scene leaves the
/// old one in place if the new one cannot be opened.
pub struct Session {
    pub campaign: Arc<Campaign>,
    pub store: Store,
    pub requests: Vec<Request>,
    /// Gives each battle its seed.
    pub seeds: Chance,
    backdrop: Option<Backdrop>,
    pub(super) messages: Vec<String>,
}

impl Session {
    pub fn new(campaign: Arc<Campaign>, store: Store) -> Self {
        let seeds = chance::stream(rand::random(), b"seed", 0, 0);
        Self { campaign, store, requests: Vec::new(), seeds, backdrop: None, messages: Vec::new() }
    }

    /// What the player should be told.
    pub fn take_messages(&mut self) -> Vec<String> {
        [self.store.take_messages(), std::mem::take(&mut self.messages)].concat()
    }

    pub fn is_opening_backdrop(&self) -> bool {
        self.backdrop.is_some()
    }

    pub fn open_backdrop(&mut self, play: &mut Play, world: &World) {
        self.settle(play, world);
        let begin =
            || backdrop::begin_opening(self.campaign.clone(), rand::random(), &world.engine);
        self.backdrop.get_or_insert_with(begin);
    }

    pub fn fight(
        &mut self,
        stage: u32,
        variant: Variant,
        play: &mut Play,
        world: &mut World,
    ) -> Result<(), String> {
        // A try that is given up pays first, so that this one has what it bought.
        self.settle(play, world);
        let start = self.store.progress().start(&self.campaign, stage, self.seeds.random());
        self.open_battle(
            Attempt::new(Start { variant, ..start }, Mode::Campaign),
            Commander::Player,
            play,
            world,
        )
    }

    pub fn visit(&mut self, scene: &str, play: &mut Play, world: &mut World) -> Result<(), String> {
        self.show(scenes::open_shipped(scene, &world.engine)?, None, play, world);
        play.visited = scene.to_owned();
        Ok(())
    }

    pub fn practise(&mut self, play: &mut Play, world: &mut World) -> Result<(), String> {
        let profile = self.store.progress();
        let start =
            profile.start(&self.campaign, profile.next_stage().min(self.campaign.endless()), 1);
        let attempt = Attempt::new(Start { variant: Variant::Practice, ..start }, Mode::Practice);
        self.open_battle(attempt, Commander::Player, play, world)
    }

    /// Starts what is being played again.
    pub fn restart(&mut self, play: &mut Play, world: &mut World) -> Result<(), String> {
        match play.attempt.clone() {
            None if play.visited.is_empty() => trial::begin(self, play, world),
            None => self.visit(&play.visited.clone(), play, world),
            Some(Attempt { start, mode: Mode::Campaign, .. }) => {
                self.fight(start.stage, start.variant, play, world)
            }
            Some(Attempt { mode: Mode::Replay(showing), .. }) => {
                replays::watch(&showing.file, 0, self, play, world)
            }
            Some(Attempt { mode: Mode::Race { file, .. }, .. }) => {
                replays::race(&file, self, play, world)
            }
            Some(Attempt { mode: Mode::Practice, .. }) => self.practise(play, world),
            Some(Attempt { mode: Mode::Run(kind), .. }) => {
                runs::resume(kind, self, play, world).map(drop)
            }
            Some(Attempt { mode: Mode::Trial, .. }) => trial::begin(self, play, world),
            Some(Attempt { mode: Mode::Backdrop, .. }) => {
                self.open_backdrop(play, world);
                Ok(())
            }
        }
    }

    pub(super) fn battle_scene(
        &self,
        Attempt { start, mode, .. }: &Attempt,
        commander: Commander,
        play: &Play,
        world: &World,
    ) -> Result<Scene, String> {
        match mode {
            Mode::Trial => play.trial.open_battle(start, commander, &self.campaign, &world.engine),
            _ => self.campaign.open_battle(start, commander, &world.engine),
        }
    }

    pub fn open_battle(
        &mut self,
        attempt: Attempt,
        commander: Commander,
        play: &mut Play,
        world: &mut World,
    ) -> Result<(), String> {
        let scene = self.battle_scene(&attempt, commander, play, world)?;
        self.show(scene, Some(attempt), play, world);
        Ok(())
    }

    pub(super) fn show(
        &mut self,
        scene: Scene,
        attempt: Option<Attempt>,
        play: &mut Play,
        world: &mut World,
    ) {
        self.settle(play, world);
        world.replace_scene(scene);
        // The engine skips a new scene's scripts while anything that this has asked for is loading.
        job::abandon(&mut self.backdrop);
        *play = Play { attempt, trial: std::mem::take(&mut play.trial), ..Play::default() };
    }

    /// Ends the battle as it stands, unless it is a wave of a run, which is left to be fought again.
    pub fn settle(&mut self, play: &mut Play, world: &World) {
        let is_running = world.battle().is_some_and(|battle| battle.outcome() == Outcome::Running);
        if !(is_running && matches!(play.mode(), Some(Mode::Run(_)))) {
            self.end(play, world);
        }
    }

    /// Ends the battle as it stands, once: pays for it, saves, and keeps its replay.
    pub fn end(&mut self, play: &mut Play, world: &World) {
        let attempt = play.attempt.as_mut().filter(|attempt| attempt.ending.is_none());
        let battle = world.battle().filter(|battle| battle.ticks() > 0);
        let (Some(attempt), Some(battle), Some(graph)) = (attempt, battle, world.graph()) else {
            return;
        };
        let (stage, outcome) = (attempt.start.stage, battle.outcome());
        let reward = Reward::of(battle, &self.campaign, stage);
        attempt.run.iter_mut().for_each(|run| run.finish_wave(battle, &self.campaign));
        let start = attempt.start.clone();
        let (mut is_new_best, mut honours) = (false, Vec::new());
        match &attempt.mode {
            &Mode::Run(kind) if let Some(run) = &attempt.run => {
                is_new_best = run.report.kills > self.store.progress().best_score;
                if reward.gold > 0 {
                    self.store.change_progress(move |profile| profile.collect(reward, &start));
                }
                honours =
                    runs::keep_wave((kind, run), attempt, graph, &self.campaign, &mut self.store);
            }
            Mode::Campaign => {
                self.store.change_progress(move |profile| profile.collect(reward, &start));
                Replay::of(graph, attempt.start.clone()).inspect(|replay| self.store.keep(replay));
            }
            Mode::Replay(showing @ Showing { ticks, hash: recorded, .. })
                if battle.ticks() >= *ticks || outcome != Outcome::Running =>
            {
                let hash = format!("{:016x}", battle.hash(graph));
                let line =
                    format!("The replay ended after {} ticks with hash {hash}", battle.ticks());
                self.requests.extend(showing.next().is_none().then_some(Request::Print(line)));
                self.messages.extend(
                    (hash != *recorded)
                        .then(|| "This replay did not go as it was recorded.".to_owned()),
                );
            }
            _ => {}
        }
        attempt.ending = Some(Ending { outcome, reward, is_new_best, honours, seconds: 0.0 });
    }

    /// One tick of watching the scene. Says whether it is time for a battle's result.
    pub fn follow(
        &mut self,
        real_seconds: f32,
        is_paused: bool,
        play: &mut Play,
        world: &mut World,
    ) -> bool {
        if let Some(opened) = job::finish(&mut self.backdrop) {
            // If it cannot be opened, the menus have an empty scene.
            let (scene, start) =
                opened.map_err(|fault| self.messages.push(fault)).unwrap_or_default();
            self.show(scene, Some(Attempt::new(start, Mode::Backdrop)), play, world);
        }
        let has_ended = |battle: &Battle| {
            battle.outcome() != Outcome::Running
                || matches!(play.mode(), Some(Mode::Replay(Showing { ticks, .. })) if battle.ticks() >= *ticks)
        };
        if world.battle().is_some_and(has_ended) {
            self.settle(play, world);
        }
        if let Some(battle) = world.battle().filter(|_| play.mode() == Some(&Mode::Practice)) {
            play.meter.read(battle);
        }
        let ending = play.attempt.as_mut().and_then(|attempt| attempt.ending.as_mut());
        let (was_cut_short, is_over) = ending.map_or((false, false), |ending| {
            ending.seconds += real_seconds;
            (ending.outcome == Outcome::Running, ending.seconds > LINGER_SECONDS)
        });
        if let Some(arena) = world.graph_mut().and_then(Arena::join) {
            let stands_still =
                is_paused || play.timeline.is_held || was_cut_short || self.backdrop.is_some();
            *arena.paused = stands_still && play.timeline.goal.is_none();
            *arena.reads_pointer &= play.is_bare();
        }
        if is_over && play.mode() == Some(&Mode::Backdrop) {
            self.open_backdrop(play, world);
        }
        is_over
    }
}
