//! `stages.toml` as a document, whose comments and layout each edit keeps.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value, value};

/// As the file names them, from the far edge of the ground.
pub const LANES: [&str; 5] = ["top", "upper", "middle", "lower", "bottom"];

/// Some monsters of one kind, in one wave.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub wave: usize,
    pub monster: String,
    /// Its place among that monster's groups in that wave, unless it is not in the file yet.
    pub index: Option<usize>,
    pub count: u32,
    /// A place in [`LANES`].
    pub lane: Option<usize>,
    /// Seconds from the wave's start to the first of them, and from that to the last if it is given.
    pub at: f32,
    pub over: Option<f32>,
    pub formation: String,
}

#[derive(Clone, Debug, Default)]
pub struct Stage {
    pub name: String,
    /// Each wave's length.
    pub wave_seconds: Vec<f32>,
    pub groups: Vec<Group>,
}

pub struct Document(DocumentMut);

fn items(list: &Item) -> impl Iterator<Item = &Item> {
    (0..).map_while(|index| list.get(index))
}

fn number(item: &Item) -> Option<f32> {
    item.as_float().or(item.as_integer().map(|whole| whole as f64)).map(|number| number as f32)
}

/// Keeps the spaces and the comments round the old value.
fn replace(item: &mut Item, mut new: Value) {
    item.as_value().inspect(|old| *new.decor_mut() = old.decor().clone());
    *item = Item::Value(new);
}

/// Has a table that fits on a line be spaced as the rest of the file is.
fn respace(table: &mut Item) {
    if let Some(table) = table.as_inline_table_mut()
        && !Value::from(table.clone()).decorated("", "").to_string().contains('\n')
    {
        table.fmt();
    }
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, toml_edit::TomlError> {
        text.parse().map(Self)
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// All but endless play.
    pub fn stages(&self) -> Vec<Stage> {
        let read = |stage: &Item| {
            let waves: Vec<_> = stage.get("waves").into_iter().flat_map(items).collect();
            let groups: Vec<_> =
                waves.iter().enumerate().flat_map(|(wave, entry)| groups(wave, entry)).collect();
            let usual = stage.get("wave_seconds").and_then(number).unwrap_or(1.0).max(1.0);
            let lasts = |wave| {
                let own = groups.iter().filter(|group| group.wave == wave);
                own.map(|group| group.at + group.over.unwrap_or_default()).fold(usual, f32::max)
            };
            let name = stage.get("name").and_then(Item::as_str).unwrap_or_default().to_owned();
            Stage { name, wave_seconds: (0..waves.len()).map(lasts).collect(), groups }
        };
        self.0.get("stage").into_iter().flat_map(items).map(read).collect()
    }

    fn waves(&mut self, stage: usize) -> Option<&mut Item> {
        self.0.get_mut("stage")?.get_mut(stage)?.get_mut("waves")
    }

    /// Takes a group out of its wave, and gives what the file said of it.
    pub fn remove(&mut self, stage: usize, group: &Group) -> Option<Value> {
        let (index, wave) = (group.index?, self.waves(stage)?.get_mut(group.wave)?);
        let taken = match wave.get_mut(&group.monster)? {
            Item::Value(Value::Array(list)) if list.len() > 1.max(index) => {
                let first = list.get(0)?.decor().clone();
                let taken = list.remove(index);
                *list.get_mut(0)?.decor_mut() = first;
                return Some(taken);
            }
            Item::ArrayOfTables(list) if list.len() > 1.max(index) => {
                Item::Table(list.remove(index))
            }
            _ => wave.as_table_like_mut()?.remove(&group.monster)?,
        };
        respace(wave);
        taken.get(0).unwrap_or(&taken).clone().into_value().ok()
    }

    /// Changes a group into another, or adds one if the old one is not in the file.
    pub fn change(&mut self, stage: usize, old: &Group, new: &Group) -> Option<()> {
        let index = match old.index.filter(|_| old.wave == new.wave) {
            Some(index) => index,
            None => {
                let entry = self.remove(stage, old).unwrap_or(i64::from(old.count).into());
                add(self.waves(stage)?.get_mut(new.wave)?, &new.monster, entry)?
            }
        };
        let entry = self.waves(stage)?.get_mut(new.wave)?.get_mut(&new.monster)?;
        let is_listed = entry.get(0).is_some();
        let entry = if is_listed { entry.get_mut(index)? } else { entry };
        spell_out(entry);
        let at = if new.at.fract() == 0.0 {
            Value::from(new.at as i64)
        } else {
            f64::from(new.at).into()
        };
        let changes = [
            ("count", old.count != new.count, Some(i64::from(new.count).into())),
            ("lane", old.lane != new.lane, new.lane.map(|lane| LANES[lane].into())),
            ("at", old.at != new.at, (new.at > 0.0).then_some(at)),
        ];
        for (key, _, new) in changes.into_iter().filter(|&(_, differs, _)| differs) {
            match new {
                Some(new) => replace(entry.get_mut(key)?, new),
                None => _ = entry.as_table_like_mut()?.remove(key),
            }
        }
        respace(entry);
        if !is_listed && entry.as_inline_table().is_some_and(|table| table.len() == 1) {
            replace(entry, i64::from(new.count).into());
        }
        Some(())
    }

    /// Adds an empty one after the last.
    pub fn add_wave(&mut self, stage: usize) -> Option<()> {
        match self.waves(stage)? {
            Item::ArrayOfTables(waves) => waves.push(Table::new()),
            waves => push(waves.as_array_mut()?, InlineTable::new().into()),
        }
        Some(())
    }

    /// Unless it is the only one.
    pub fn remove_wave(&mut self, stage: usize, wave: usize) -> Option<()> {
        let waves = self.waves(stage).filter(|waves| waves.get(wave.max(1)).is_some())?;
        match waves {
            Item::ArrayOfTables(waves) => _ = waves.remove(wave),
            waves => _ = waves.as_array_mut()?.remove(wave),
        }
        Some(())
    }

    /// Adds one after the last, in its land and as tough, with one empty wave.
    pub fn add_stage(&mut self) -> Option<()> {
        let stages = self.0.get_mut("stage")?.as_array_of_tables_mut()?;
        let (number, mut stage) = (stages.len() + 1, Table::new());
        stage.decor_mut().set_prefix(format!("\n# {number}\n"));
        stage["name"] = value(format!("Stage {number}"));
        for key in ["backdrop", "toughness", "gold", "wave_seconds"] {
            stage[key] =
                value(stages.iter().last()?.get(key)?.as_value()?.clone().decorated(" ", ""));
        }
        stage["waves"] = value("[\n    {},\n]".parse::<Value>().ok()?);
        stages.push(stage);
        Some(())
    }
}

fn groups(wave: usize, entry: &Item) -> Vec<Group> {
    let mut groups = Vec::new();
    for (monster, own) in entry.as_table_like().into_iter().flat_map(|wave| wave.iter()) {
        let listed: Vec<_> = if own.get(0).is_some() { items(own).collect() } else { vec![own] };
        groups.extend(listed.into_iter().enumerate().map(|(index, group)| {
            let word = |key| group.get(key).and_then(Item::as_str);
            Group {
                wave,
                monster: monster.to_owned(),
                index: Some(index),
                count: number(group.get("count").unwrap_or(group)).unwrap_or(1.0) as u32,
                lane: LANES.iter().position(|&lane| Some(lane) == word("lane")),
                at: group.get("at").and_then(number).unwrap_or_default(),
                over: group.get("over").and_then(number),
                formation: word("formation").unwrap_or_default().to_owned(),
            }
        }));
    }
    groups
}

/// Turns a bare count into a group in braces.
fn spell_out(entry: &mut Item) {
    if let Some(count) = entry.as_value().filter(|_| number(entry).is_some()) {
        let group = InlineTable::from_iter([("count", count.clone().decorated(" ", " "))]);
        replace(entry, group.into());
    }
}

/// On a line of its own if the last one is.
fn push(list: &mut Array, new: Value) {
    let before =
        list.iter().last().and_then(|last| last.decor().prefix()?.as_str()).unwrap_or_default();
    let indent = before.rfind('\n').map_or(" ", |line| &before[line..]).to_owned();
    list.push_formatted(new.decorated(indent, ""));
}

/// Adds one of a monster's groups to a wave, and gives its place among them.
fn add(wave: &mut Item, monster: &str, entry: Value) -> Option<usize> {
    let mut entry = Item::Value(entry.decorated(" ", ""));
    if wave.get(monster).is_none() {
        let table = wave.as_table_like_mut()?;
        let last = table
            .iter()
            .last()
            .and_then(|(key, _)| table.key(key)?.leaf_decor().prefix()?.as_str());
        let indent = last.and_then(|before| Some(before[before.rfind('\n')?..].to_owned()));
        table.insert(monster, entry);
        if let Some((indent, mut key)) = indent.zip(table.key_mut(monster)) {
            key.leaf_decor_mut().set_prefix(indent);
        }
        respace(wave);
        return Some(0);
    }
    let own = wave.get_mut(monster)?;
    spell_out(&mut entry);
    spell_out(own);
    own.make_value();
    if !own.is_array() {
        replace(own, Array::from_iter([own.as_value()?.clone().decorated("", "")]).into());
    }
    push(own.as_array_mut()?, entry.into_value().ok()?);
    Some(own.as_array()?.len() - 1)
}

#[cfg(test)]
mod tests;
