//! A battle, as its start and its orders.

use super::{Disk, Levels, Storage, store::json};
use crate::{
    battle::{Battle, Order, Outcome},
    files::{whole, whole_table},
    kit::engine::Graph,
};
use serde::{Deserialize, Serialize};
use std::{io, path::Path};

/// What the campaign needs in order to plan a battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// From 1.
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
}

/// A recorded battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
}

impl Replay {
    /// Records a scene's battle as far as it has come.
    pub fn of(graph: &Graph, start: Start) -> Option<Self> {
        let battle = Battle::of(graph)?;
        let (hash, orders) = (format!("{:016x}", battle.hash(graph)), battle.recording().to_vec());
        let rules = battle.rules().to_owned();
        Some(Self { rules, start, outcome: battle.outcome(), ticks: battle.ticks(), hash, orders })
    }

    /// Reads a replay's file.
    pub fn read(path: &Path) -> Result<Self, String> {
        Self::decode(path, Disk.read(path))
    }

    pub(super) fn decode(path: &Path, contents: io::Result<Vec<u8>>) -> Result<Self, String> {
        let replay: Self =
            json::decode(contents).map_err(|error| format!("{}: {error}", path.display()))?;
        let is_valid = replay.orders.iter().all(|order| order.action().is_some())
            && replay.orders.is_sorted_by_key(|order| order.tick());
        is_valid.then_some(replay).ok_or_else(|| {
            format!("{}: it is damaged: an order is unknown or out of turn", path.display())
        })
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
