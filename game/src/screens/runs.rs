//! What the buttons of a run do.

use super::{
    Action, Screen, Screens, Setup, World,
    play::{Mode, runs},
};
use crate::{
    battle::Outcome,
    campaign::{Campaign, Profile, Run, RunKind},
};
use rand::RngExt;

/// A seed that is left to chance has at most six digits, so that it is easy to pass on.
const SEEDS: u64 = 1_000_000;

/// The same day for every player.
pub fn daily(campaign: &Campaign) -> Run {
    Run::daily(time::UtcDateTime::now().date(), campaign)
}

impl Setup {
    pub(super) fn bow<'a>(&self, campaign: &'a Campaign, profile: &Profile) -> &'a str {
        campaign.bow(self.bow.as_ref().unwrap_or(&profile.bow)).id()
    }

    /// The chosen difficulty, and the hardest that is open.
    pub(super) fn difficulty(&self, campaign: &Campaign, profile: &Profile) -> (u32, u32) {
        let open = profile.difficulty.saturating_add(1).min(campaign.difficulties().len() as u32);
        (self.difficulty.unwrap_or(open).min(open).max(1), open)
    }
}

pub fn act(action: Action, screens: &mut Screens, world: &mut World) {
    let (session, state) = (&mut screens.session, &mut screens.state);
    let (campaign, profile) = (session.campaign.clone(), session.store.progress());
    let saved = |kind| profile.runs.get(&kind).cloned();
    let (kind, run) = match action {
        Action::BeginRun { daily: true } => (RunKind::Storm, Some(daily(&campaign))),
        Action::BeginRun { daily: false } => {
            let seed =
                state.setup.seed.take().unwrap_or_else(|| session.seeds.random_range(0..SEEDS));
            let (difficulty, _) = state.setup.difficulty(&campaign, profile);
            (
                RunKind::Storm,
                Some(Run::storm(seed, state.setup.bow(&campaign, profile), difficulty)),
            )
        }
        Action::Fight(stage) => {
            let fresh = || profile.start(&campaign, stage, session.seeds.random()).into();
            (RunKind::Endless, Some(saved(RunKind::Endless).unwrap_or_else(fresh)))
        }
        Action::Pick(kind, id) => {
            let mut run = saved(kind);
            run.iter_mut().for_each(|run| run.pick(campaign.boon(&id)));
            (kind, run)
        }
        Action::GiveUp(kind) => return give_up(kind, screens, world),
        _ => return,
    };
    run.inspect(|run| runs::save(&mut session.store, kind, run));
    screens.act(Action::Resume(kind), world);
}

fn give_up(kind: RunKind, screens: &mut Screens, world: &mut World) {
    let (session, play) = (&mut screens.session, &mut screens.state.play);
    let is_in_it =
        play.mode() == Some(&Mode::Run(kind)) && screens.state.menu.screen == Screen::Paused;
    if is_in_it {
        session.end(play, world);
    }
    if let Some(run) = session.store.progress().runs.get(&kind) {
        let run = Run { outcome: Outcome::Lost, ..run.clone() };
        runs::save(&mut session.store, kind, &run);
    }
    // A wave that had not begun has no result to show.
    let has_result =
        is_in_it && play.attempt.as_ref().is_some_and(|attempt| attempt.ending.is_some());
    screens.act(Action::Open(if has_result { Screen::Ended } else { Screen::before(kind) }), world);
}
