//! Whole runs, with the bot's picks.

use super::Simulation;
use crate::{
    battle::{Commander, Outcome},
    campaign::{Campaign, Picks, Run, Start},
    scenes,
};

/// No wave takes ten minutes; one that did would end the run unfinished.
const MOST_TICKS: u64 = 36_000;

impl Simulation {
    /// Plays a run until it is over, or a wave is left undecided. `fight` opens each wave's battle
    /// and runs it. Every boon is open.
    pub fn play_run(
        &mut self,
        mut run: Run,
        picks: Picks,
        campaign: &Campaign,
        mut fight: impl FnMut(&mut Self, &Start) -> Result<(), String>,
    ) -> Result<Run, String> {
        loop {
            fight(self, &run.start)?;
            run.finish_wave(self.battle().ok_or("the battle has gone")?, campaign);
            if run.outcome != Outcome::Running || !run.is_choosing {
                return Ok(run);
            }
            run.pick(picks.choose(&run.offer(campaign, None), &run, campaign));
        }
    }

    /// Opens the battle of a start, and has it fought to its end.
    pub fn play_battle(
        &mut self,
        start: &Start,
        commander: Commander,
        campaign: &Campaign,
    ) -> Result<(), String> {
        self.restart(campaign.open_battle(start, commander, &scenes::parts(self.engine()))?);
        self.fight(MOST_TICKS);
        Ok(())
    }
}
