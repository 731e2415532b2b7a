//! A battle's life as the screens see it: starting one, following it, and paying for it.

use super::{
    Desk,
    session::{Fight, Purpose, Screen},
};
use crate::{
    battle::{Battle, Commander, Outcome},
    campaign::{Replay, Reward, Start},
    kit::engine::*,
    scenes::{self, RANGE_SCENE},
};
use std::path::Path;

/// Real seconds from a battle's end to its result.
const LINGER_SECONDS: f32 = 2.0;

impl Desk<'_, '_, '_> {
    pub fn battle(&self) -> Option<&Battle> {
        Battle::of(self.graph()?)
    }

    pub fn purpose(&self) -> Option<&Purpose> {
        self.session.fight.as_ref().map(|fight| &fight.purpose)
    }

    pub fn fight_stage(&mut self, stage: u32) {
        // A try that is given up pays first, so that this one has what it bought.
        self.settle();
        self.fight(
            self.store.profile.start(self.campaign, stage, rand::random()),
            Purpose::Campaign,
            Commander::Player,
        );
    }

    /// Starts what is being played again.
    pub fn refight(&mut self) {
        match self.session.fight.clone() {
            None => self.practise(),
            Some(Fight { start, purpose: Purpose::Campaign, .. }) => self.fight_stage(start.stage),
            Some(Fight { purpose: Purpose::Trial, .. }) => self.try_again(),
            Some(Fight { purpose: Purpose::Backdrop, .. }) => self.fight_in_the_background(),
            Some(Fight { purpose: Purpose::Replay(file, ..), .. }) => self.watch(&file),
        }
    }

    /// Opens the scene that the host named again.
    fn try_again(&mut self) {
        if let Some(file) = &self.brief.scene {
            self.show(scenes::open_file(file, &scenes::parts_of(self.context)), None);
            self.start_a_waiting_battle();
        }
    }

    pub fn watch(&mut self, file: &Path) {
        match Replay::read(file) {
            Ok(replay) => {
                if let Some(warning) = replay.warning(&self.campaign.rules()) {
                    self.session.tell(warning.to_owned());
                }
                self.fight(
                    replay.start,
                    Purpose::Replay(file.to_owned(), replay.ticks, replay.hash),
                    Commander::Replay(replay.orders),
                );
            }
            Err(fault) => self.session.tell(fault),
        }
    }

    fn fight(&mut self, start: Start, purpose: Purpose, commander: Commander) {
        let scene = self.campaign.open_battle(&start, commander, &scenes::parts_of(self.context));
        self.show(scene, Some(Fight { start, purpose, ending: None }));
    }

    pub fn practise(&mut self) {
        self.show(scenes::open_shipped(RANGE_SCENE, &scenes::parts_of(self.context)), None);
    }

    /// Replaces the scene. If the new one did not open, the player is told and the old one stays.
    pub fn show(&mut self, scene: Result<Scene, String>, fight: Option<Fight>) {
        let scene = match scene {
            Ok(scene) => scene,
            Err(fault) => return self.session.tell(fault),
        };
        self.settle();
        *self.opening = None;
        let old: Vec<_> = self.context.scenes.pair_iter().map(|(handle, _)| handle).collect();
        old.into_iter().for_each(|handle| self.context.scenes.remove(handle));
        self.context.scenes.add(scene);
        (self.session.fight, self.session.firing, self.session.scene_seconds) = (fight, false, 0.0);
        if self.purpose() != Some(&Purpose::Backdrop) {
            self.open(Screen::Playing);
        }
    }

    /// Ends the battle as it stands, once: pays for it, saves, and keeps its replay.
    pub fn settle(&mut self) -> Option<()> {
        let Fight { start, purpose, .. } =
            self.session.fight.clone().filter(|fight| fight.ending.is_none())?;
        let graph = &self.context.scenes.iter().next()?.graph;
        let battle = Battle::of(graph).filter(|battle| battle.ticks() > 0)?;
        let (outcome, mut reward) =
            (battle.outcome(), Reward::of(battle, self.campaign, start.stage));
        match purpose {
            Purpose::Campaign => {
                reward = self.store.profile.collect(battle, self.campaign, start.stage);
                let replay = Replay::of(graph, start, self.campaign.rules())?;
                let kept = self.store.save().and_then(|()| self.store.keep(&replay));
                kept.unwrap_or_else(|message| self.session.tell(message));
            }
            Purpose::Replay(_, ticks, recorded)
                if battle.ticks() >= ticks || outcome != Outcome::Running =>
            {
                let hash = format!("{:016x}", battle.hash(graph));
                println!("The replay ended after {} ticks with hash {hash}", battle.ticks());
                if hash != recorded {
                    self.session.tell("This replay did not go as it was recorded.".to_owned());
                }
            }
            _ => {}
        }
        self.session.fight.as_mut()?.ending = Some((outcome, reward, 0.0));
        Some(())
    }

    /// The host puts a battle scene here when the editor plays it, and when its file changes.
    pub fn start_a_waiting_battle(&mut self) -> Option<()> {
        let stage = *self.battle().filter(|battle| battle.plan().is_none())?.trial_stage;
        if self.purpose().is_some_and(|purpose| *purpose != Purpose::Trial) {
            self.refight();
            return None;
        }
        let start = self.campaign.expected_start(stage, 1);
        let scene = self.context.scenes.iter_mut().next()?;
        self.campaign
            .begin(scene, &start, Commander::Player, self.context.resource_manager)
            .map_err(|fault| self.session.tell(fault))
            .ok()?;
        self.session.fight = Some(Fight { start, purpose: Purpose::Trial, ending: None });
        self.open(Screen::Playing);
        Some(())
    }

    pub fn follow_the_battle(&mut self, real_seconds: f32) -> Option<()> {
        let battle = self.battle()?;
        let ran_out =
            matches!(self.purpose()?, Purpose::Replay(_, ticks, _) if battle.ticks() >= *ticks);
        if battle.outcome() != Outcome::Running || ran_out {
            self.settle();
        }
        let fight = self.session.fight.as_mut()?;
        let (.., since) = fight.ending.as_mut()?;
        *since += real_seconds;
        match (*since > LINGER_SECONDS, &fight.purpose, self.session.screen) {
            (true, Purpose::Backdrop, _) => self.fight_in_the_background(),
            (true, _, Screen::Playing | Screen::Paused) => self.open(Screen::Ended),
            _ => {}
        }
        Some(())
    }
}
