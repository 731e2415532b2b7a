//! A wave as files write it: for each monster's name, a count, a group, or a list of groups.

use super::{stages::monster_file, text_file::TextFile};
use crate::{
    battle::{Formation, Group},
    files::{DataFolder, Whole, whole},
};
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;
use std::collections::{BTreeMap, BTreeSet};
use toml::Spanned;

pub type WaveEntry = BTreeMap<String, Spanned<Groups>>;

pub struct Groups(Vec<GroupEntry>);

/// `stages.toml` explains each key.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    #[serde(deserialize_with = "whole")]
    count: u32,
    #[serde(default)]
    formation: Formation,
    lane: Option<Lane>,
    from: Option<f32>,
    health: Option<f32>,
    #[serde(default)]
    at: f32,
    over: Option<f32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Lane {
    Top,
    Upper,
    Middle,
    Lower,
    Bottom,
}

impl<'de> Deserialize<'de> for Groups {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use serde::de::IntoDeserializer;
        let counted = |Whole(count)| vec![GroupEntry { count, ..GroupEntry::default() }];
        let groups = UntaggedEnumVisitor::new()
            .expecting("a whole number, a group in braces, or a list of groups")
            .i64(|count| Whole::deserialize(count.into_deserializer()).map(counted))
            .f64(|count| Whole::deserialize(count.into_deserializer()).map(counted))
            .map(|group| group.deserialize().map(|group| vec![group]))
            .seq(|groups| groups.deserialize());
        groups.deserialize(from).map(Self)
    }
}

impl Groups {
    /// As a plan has them, with their counts multiplied.
    pub fn of_kind(&self, kind: usize, crowd: f32) -> impl Iterator<Item = Group> {
        self.0.iter().map(move |&GroupEntry { count, formation, lane, from, health, at, over }| {
            Group {
                kind,
                count: (count as f32 * crowd).round().clamp(1.0, MOST_IN_A_GROUP) as u32,
                elite: None,
                health,
                formation,
                lane: lane.map(|lane| 0.1 + 0.2 * f32::from(lane as u8)),
                from: from.map(|percent| percent / 100.0),
                at_seconds: at,
                over_seconds: over,
            }
        })
    }
}

const MOST_IN_A_GROUP: f32 = 10_000.0;
const MOST_GROUPS: usize = 32;

/// Each monster has a prefab, and each number is in its range. `known` has those already found.
pub fn check<'a>(
    waves: impl Iterator<Item = &'a Spanned<WaveEntry>>,
    file: &TextFile,
    data: &DataFolder,
    known: &mut BTreeSet<&'a str>,
) -> Result<(), String> {
    for (name, at) in waves.flat_map(Spanned::get_ref) {
        if known.insert(name) {
            monster_file(data, name).map_err(|cause| file.fault(at.span(), cause))?;
        }
        let Groups(groups) = at.get_ref();
        let cause = || format!("{name} needs from 1 to {MOST_GROUPS} groups");
        (1..=MOST_GROUPS).contains(&groups.len()).ok_or_else(|| file.fault(at.span(), cause()))?;
        for group in groups {
            file.in_range(name, group.count as f32, 1.0..=MOST_IN_A_GROUP, at)?;
            file.in_range("from", group.from.unwrap_or(100.0), 10.0..=100.0, at)?;
            file.in_range("health", group.health.unwrap_or(1.0), 0.01..=1000.0, at)?;
            file.in_range("at", group.at, 0.0..=600.0, at)?;
            file.in_range("over", group.over.unwrap_or_default(), 0.0..=600.0, at)?;
        }
    }
    Ok(())
}
