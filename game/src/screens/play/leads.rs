//! What each action opens, and where a battle leads once it is over.

use super::{
    Attempt, Mode, Play, Session, World, replays,
    runs::{self, Next},
    timeline, trial,
};
use crate::{
    battle::Outcome,
    campaign::{Campaign, Variant},
    screens::{Action, Screen},
};

/// Opens what an action asks for, or gives the screen that must come first.
pub fn open(
    action: &Action,
    session: &mut Session,
    play: &mut Play,
    world: &mut World,
) -> Result<Option<Screen>, String> {
    match *action {
        Action::Fight(stage) => session.fight(stage, Variant::Usual, play, world),
        Action::Challenge(stage) => session.fight(stage, Variant::Challenge, play, world),
        Action::Practise => session.practise(play, world),
        Action::Visit(scene) => session.visit(scene, play, world),
        Action::Watch(ref file) => replays::watch(file, 0, session, play, world),
        Action::Seek(tick) => timeline::seek(tick, session, play, world),
        Action::Try => trial::begin(session, play, world),
        Action::Race(ref file) => replays::race(file, session, play, world),
        Action::Resume(kind) => match runs::resume(kind, session, play, world)? {
            Next::Pick => return Ok(Some(Screen::Boons(kind))),
            Next::Wave => Ok(()),
        },
        _ => session.restart(play, world),
    }
    .map(|()| None)
}

/// To the rest of its run or its replay, to the campaign's ending, or else to its result.
pub fn onward(play: &Play, campaign: &Campaign) -> Action {
    let Some(Attempt { start, mode, run, ending }) = &play.attempt else { return Action::Nothing };
    let is_won = ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Won);
    let is_last = start.stage + 1 == campaign.endless() && start.variant == Variant::Usual;
    match mode {
        &Mode::Run(kind) if run.as_ref().is_some_and(|run| run.is_choosing) => Action::Resume(kind),
        Mode::Replay(showing) if let Some(next) = showing.next() => Action::Seek(next),
        Mode::Campaign if is_won && is_last && campaign.world().finale().is_some() => {
            Action::Open(Screen::Finale)
        }
        _ => Action::Open(Screen::Ended),
    }
}
