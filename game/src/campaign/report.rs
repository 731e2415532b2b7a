//! What a battle or a run came to, by name, as its end screen shows it.

use crate::{battle::Battle, files::whole};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The totals of one battle, or of several.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Report {
    /// Its length.
    #[serde(deserialize_with = "whole")]
    pub ticks: u32,
    /// Monsters slain.
    #[serde(deserialize_with = "whole")]
    pub kills: u32,
    /// Spells cast.
    #[serde(deserialize_with = "whole")]
    pub casts: u32,
    /// The health that each source has taken, by its id.
    pub damage: BTreeMap<String, f64>,
    /// The wall's health that each monster has taken, by its name; the rest is under [`Self::PRICE`].
    pub harm: BTreeMap<String, f64>,
    /// The monster that last hurt the wall.
    pub last_blow: Option<String>,
}

impl Report {
    /// Stands for all that hurts the wall and is no monster.
    pub const PRICE: &str = "your_own_magic";

    /// Of one battle, as far as it has come.
    pub fn of(battle: &Battle) -> Self {
        let mut report = Self::default();
        report.add(battle);
        report
    }

    /// Adds a later battle.
    pub fn add(&mut self, battle: &Battle) {
        let (Some(plan), tally) = (battle.plan(), battle.tally()) else { return };
        self.ticks = self.ticks.saturating_add(battle.ticks());
        self.kills = self.kills.saturating_add(tally.kills);
        self.casts = self.casts.saturating_add(tally.casts);
        let count = |totals: &mut BTreeMap<String, f64>, name: &str, amount: f64| {
            if amount > 0.0 {
                *totals.entry(name.to_owned()).or_default() += amount;
            }
        };
        for (source, name) in plan.named_sources() {
            count(&mut self.damage, name, tally.damage_by(source).round());
        }
        let harm = plan.monster_names.iter().map(|name| &**name).zip(&tally.harm);
        for (name, &harm) in harm.chain([(Self::PRICE, &tally.other_harm)]) {
            count(&mut self.harm, name, harm.into());
        }
        if let Some(name) = tally.last_blow.and_then(|kind| plan.monster_names.get(kind)) {
            self.last_blow = Some(name.clone());
        }
    }

    /// Some totals, the largest first.
    pub fn ranked(totals: &BTreeMap<String, f64>) -> Vec<(&str, f64)> {
        let mut ranked: Vec<_> = totals.iter().map(|(name, &total)| (&**name, total)).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}
