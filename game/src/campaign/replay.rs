//! A battle, as its start and its orders.

use super::{
    Disk, Levels, Report, Storage,
    store::json::{self, is_usual},
};
use crate::{
    battle::{Battle, Order, Outcome},
    files::{Whole, whole, whole_list, whole_table},
    kit::engine::Graph,
};
use serde::{Deserialize, Serialize};
use std::{io, path::Path};

/// What the campaign needs in order to plan a battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// From 1; a storm run has 0.
    #[serde(deserialize_with = "whole")]
    pub stage: u32,
    /// Decides where monsters come and which hits are critical.
    #[serde(deserialize_with = "whole")]
    pub seed: u64,
    /// The bow's id.
    pub bow: String,
    /// The research.
    #[serde(deserialize_with = "whole_table")]
    pub levels: Levels,
    /// How the stage is fought.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub variant: Variant,
    /// A storm run's, from 1; any other battle has 0.
    #[serde(default, deserialize_with = "whole", skip_serializing_if = "is_usual")]
    pub difficulty: u32,
    /// In a run, the waves that have been won.
    #[serde(default, deserialize_with = "whole", skip_serializing_if = "is_usual")]
    pub wave: u32,
    /// The share of the wall that those have taken.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub wall_lost: f32,
    /// The ids of the boons that have been picked, in order.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub boons: Vec<String>,
}

/// A way to fight a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// As it is written.
    #[default]
    Usual,
    /// With its challenge's twist.
    Challenge,
    /// In its land, against the practice range's targets.
    Practice,
}

/// A recorded battle, or the waves of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// The [rules](Battle::rules) that it was fought under.
    pub rules: String,
    /// How it began.
    pub start: Start,
    /// How it ended; still running if it was given up.
    pub outcome: Outcome,
    /// How long it lasted.
    #[serde(deserialize_with = "whole")]
    pub ticks: u32,
    /// The battle's hash at that tick.
    pub hash: String,
    /// All that the defender did.
    pub orders: Vec<Order>,
    /// The [score](Battle::score) at the end of each second, and last at its end.
    #[serde(default, deserialize_with = "whole_list", skip_serializing_if = "is_usual")]
    pub scores: Vec<u32>,
    /// When it was kept, in seconds since 1970 began.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub date: Option<Whole<i64>>,
    /// In a run, the totals before this wave.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub report: Report,
    /// In a run, the waves before this one, in order.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub earlier: Vec<Replay>,
}

impl Replay {
    /// Records a scene's battle as far as it has come.
    pub fn of(graph: &Graph, start: Start) -> Option<Self> {
        let battle = Battle::of(graph)?;
        let (hash, orders) = (format!("{:016x}", battle.hash(graph)), battle.recording().to_vec());
        let rules = battle.rules().to_owned();
        let (outcome, ticks) = (battle.outcome(), battle.ticks());
        let scores = [battle.scores(), &[battle.score()]].concat();
        Some(Self { rules, start, outcome, ticks, hash, orders, scores, ..Self::default() })
    }

    /// Its battles, in order.
    pub fn battles(&self) -> impl Iterator<Item = &Self> {
        self.earlier.iter().chain([self])
    }

    /// The ticks of them all.
    pub fn length(&self) -> u64 {
        self.battles().map(|battle| u64::from(battle.ticks)).sum()
    }

    /// This wave after another replay's, if it is the next of that run.
    pub fn after(mut self, before: Option<Self>) -> Self {
        let is_before = |other: &Self| {
            other.start.seed == self.start.seed
                && other.start.wave.checked_add(1) == Some(self.start.wave)
        };
        if let Some(mut before) = before.filter(is_before) {
            self.earlier = std::mem::take(&mut before.earlier);
            self.earlier.push(before);
        }
        self
    }

    /// Reads a replay's file.
    pub fn read(path: &Path) -> Result<Self, String> {
        Self::decode(path, Disk.read(path))
    }

    pub(super) fn decode(path: &Path, contents: io::Result<Vec<u8>>) -> Result<Self, String> {
        let replay: Self =
            json::decode(contents).map_err(|error| format!("{}: {error}", path.display()))?;
        for Self { orders, .. } in replay.battles() {
            let ticks_before = [0].into_iter().chain(orders.iter().map(|order| order.tick()));
            for (order, before) in orders.iter().zip(ticks_before) {
                let cause = match order.action() {
                    None => "is of no known kind",
                    _ if order.tick() < before => "comes after a later one",
                    _ => continue,
                };
                return Err(format!(
                    "{}: it is damaged: an order of tick {} {cause}",
                    path.display(),
                    order.tick()
                ));
            }
        }
        Ok(replay)
    }

    /// Writes a replay's file.
    pub fn write(&self, path: &Path) -> Result<(), String> {
        let written = self.encode().and_then(|contents| Disk.write(path, &contents));
        written.map_err(|error| format!("{}: {error}", path.display()))
    }

    /// The contents of its file.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        json::encode(self, false)
    }

    /// What to tell one who plays it under these rules, if they are not its own.
    pub fn warning(&self, rules: &str) -> Option<&'static str> {
        (self.rules != rules).then_some(
            "This replay was made under other rules or data, so it may not go as it did.",
        )
    }
}
