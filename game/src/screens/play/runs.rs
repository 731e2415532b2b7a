//! A run's life as the screens see it: each wave is opened from the saved run, and saves it again.

use super::{Attempt, Mode, Play, Session, World};
use crate::{
    battle::{Battle, Commander, Outcome},
    campaign::{Campaign, Replay, Run, RunKind, Store},
    kit::engine::Graph,
};

/// What a run needs next.
pub enum Next {
    Pick,
    Wave,
}

pub fn save(store: &mut Store, kind: RunKind, run: &Run) {
    if run.outcome != Outcome::Running {
        store.close_run(kind);
    }
    let run = run.clone();
    store.change_progress(move |profile| profile.keep_run(kind, &run));
}

/// Opens the saved run's next wave, unless it has a boon to pick first.
pub fn resume(
    kind: RunKind,
    session: &mut Session,
    play: &mut Play,
    world: &mut World,
) -> Result<Next, String> {
    let profile = session.store.progress();
    let mut run = profile.runs.get(&kind).cloned().ok_or("That run is over.")?;
    if run.is_choosing && !run.offer(&session.campaign, Some(&profile.honours)).is_empty() {
        return Ok(Next::Pick);
    }
    run.pick(None);
    let attempt = Attempt { run: Some(run.clone()), ..Attempt::new(run.start, Mode::Run(kind)) };
    session.open_battle(attempt, Commander::Player, play, world).map(|()| Next::Wave)
}

/// Saves a run that has taken in a wave, with that wave's replay. Gives the honours newly earned.
pub fn keep_wave(
    (kind, run): (RunKind, &Run),
    attempt: &Attempt,
    graph: &Graph,
    campaign: &Campaign,
    store: &mut Store,
) -> Vec<String> {
    let deserved = Battle::of(graph).into_iter().flat_map(|battle| run.honours(battle, campaign));
    let mut earned: Vec<_> = deserved.map(|honour| honour.id().to_owned()).collect();
    earned.retain(|id| !store.progress().honours.contains(id));
    if let Some(wave) = Replay::of(graph, attempt.start.clone()) {
        let before = store.progress().runs.get(&kind).map(|saved| saved.report.clone());
        store.keep_wave(kind, Replay { report: before.unwrap_or_default(), ..wave });
    }
    if !earned.is_empty() {
        let earned = earned.clone();
        store.change_progress(move |profile| profile.honours.extend(earned.clone()));
    }
    save(store, kind, run);
    earned
}
