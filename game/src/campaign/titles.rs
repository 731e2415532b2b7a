//! What the player is shown in place of numbers and ids.

use super::{Campaign, Icon, Start, Variant, run::Leg};
use crate::kit::engine::Color;

/// A name from a file's or an id: "Hollow Queen" for `hollow_queen`.
pub fn capitalised(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

impl Campaign {
    /// Such as "3. Iron and Storm".
    pub fn stage_title(&self, number: u32) -> String {
        match self.stage(number) {
            Ok(stage) if number == self.endless() => stage.name.clone(),
            Ok(stage) => format!("{number}. {}", stage.name),
            Err(_) => format!("Stage {number}"),
        }
    }

    /// A battle's stage, or its act.
    pub fn title(&self, start: &Start) -> String {
        match start.difficulty {
            0 if start.variant == Variant::Practice
                && let Some(range) = self.catalogue.practices.last() =>
            {
                range.name.get_ref().clone()
            }
            0 if start.variant == Variant::Challenge
                && let Some(twist) = self.world().challenge(start.stage) =>
            {
                format!("{}: {}", self.stage_title(start.stage), twist.name)
            }
            0 => self.stage_title(start.stage),
            _ => Leg::of(start.wave, &self.catalogue)
                .map_or("Storm run", |leg| &leg.act.name)
                .to_owned(),
        }
    }

    /// Whether a storm run's wave, counted from 0, has a boss.
    pub fn is_boss_wave(&self, wave: u32) -> bool {
        Leg::of(wave, &self.catalogue).is_some_and(Leg::has_boss)
    }

    /// A source of damage's name and picture, and its family's colour.
    pub fn source_title(&self, id: &str) -> (String, Option<Icon>, Option<Color>) {
        let color = self.catalogue.family_of_source(id).map(|family| family.color());
        let titles = [
            self.spells().iter().find(|it| it.id() == id).map(|it| (&it.name, it.icon())),
            self.bows().iter().find(|it| it.id() == id).map(|it| (&it.name, it.icon())),
            self.card(id).map(|it| (&it.name, it.icon())),
            self.boon(id).map(|it| (&it.name, it.icon())),
        ];
        let (name, icon) = titles.into_iter().flatten().next().unzip();
        // The card of that id is for more arrows, and has another name.
        let name = name.filter(|_| id != "arrows");
        (name.map_or_else(|| capitalised(id), Clone::clone), icon.cloned(), color)
    }
}
