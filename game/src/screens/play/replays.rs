//! Watching a replay from any moment, and racing one.

use super::{Attempt, Mode, Play, Session, World};
use crate::{
    battle::Commander,
    campaign::{Replay, Run},
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// One battle of a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub file: PathBuf,
    /// The ticks of those before it, its own, and those of them all.
    pub before: u64,
    pub ticks: u32,
    pub length: u64,
    /// The one that it should end on.
    pub hash: String,
}

impl Showing {
    /// Whether a tick of the recording is in this battle.
    pub fn holds(&self, tick: u64) -> bool {
        (self.before..self.before + u64::from(self.ticks)).contains(&tick)
    }

    /// The tick at which the next battle begins, if there is one.
    pub fn next(&self) -> Option<u64> {
        Some(self.before + u64::from(self.ticks)).filter(|&next| next < self.length)
    }
}

/// The battle that a tick of a replay is in, and the ticks before that.
fn battle_at(whole: &Replay, tick: u64) -> (&Replay, u64) {
    let mut before = 0;
    for battle in &whole.earlier {
        if tick < before + u64::from(battle.ticks) {
            return (battle, before);
        }
        before += u64::from(battle.ticks);
    }
    (whole, before)
}

/// Shows a replay's file from a tick, by fighting its battle as far as that.
pub fn watch(
    file: &Path,
    tick: u64,
    session: &mut Session,
    play: &mut Play,
    world: &mut World,
) -> Result<(), String> {
    let whole = session.store.replay(file)?;
    let (replay, before) = battle_at(&whole, tick);
    let Replay { start, ticks, hash, orders, report, .. } = replay.clone();
    let run = session.campaign.run_kind(&start).map(|_| Run { report, ..start.clone().into() });
    let showing = Showing { file: file.to_owned(), before, ticks, length: whole.length(), hash };
    let attempt = Attempt { run, ..Attempt::new(start, Mode::Replay(showing)) };
    session.open_battle(attempt, Commander::Replay(orders), play, world)?;
    play.timeline.goal = (tick > before).then(|| tick.min(before + u64::from(ticks)));
    let warning = world.battle().and_then(|battle| replay.warning(battle.rules()));
    session.messages.extend(warning.filter(|_| tick == 0).map(str::to_owned));
    Ok(())
}

/// Gives the player a replay's battle: its stage, seed, bow and research.
pub fn race(
    file: &Path,
    session: &mut Session,
    play: &mut Play,
    world: &mut World,
) -> Result<(), String> {
    let Replay { start, scores, .. } = session.store.replay(file)?;
    let mode = Mode::Race { file: file.to_owned(), scores };
    session.open_battle(Attempt::new(start, mode), Commander::Player, play, world)
}
