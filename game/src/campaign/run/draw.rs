//! Drawing one wave of a storm run from its seed.

use crate::{
    campaign::{
        Start, Weather,
        catalogue::{Act, Catalogue},
        waves::WaveEntry,
    },
    kit::chance::{self, between},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

/// Where a wave stands in a storm run.
#[derive(Clone, Copy)]
pub struct Leg<'a> {
    pub act: &'a Act,
    /// From 0, within the act.
    number: u32,
}

impl<'a> Leg<'a> {
    /// Of a wave, counted from 0.
    pub fn of(mut number: u32, catalogue: &'a Catalogue) -> Option<Self> {
        for act in &catalogue.acts {
            match number.checked_sub(act.waves()) {
                Some(later) => number = later,
                None => return Some(Self { act, number }),
            }
        }
        None
    }

    pub fn has_boss(self) -> bool {
        self.number + 1 == self.act.waves()
    }
}

/// One wave.
pub struct Draw<'a> {
    pub leg: Leg<'a>,
    pub surges: Vec<&'a WaveEntry>,
    /// Each one's monster and trait, and the surge that it comes with.
    pub elites: Vec<(&'a str, usize, usize)>,
    pub weather: Option<&'a Weather>,
    pub toughness: f32,
    /// Multiplies the surges' counts.
    pub crowd: f32,
}

impl<'a> Draw<'a> {
    pub fn of(start: &Start, catalogue: &'a Catalogue) -> Result<Self, String> {
        let leg = Leg::of(start.wave, catalogue)
            .ok_or_else(|| format!("a run has no wave {}", u64::from(start.wave) + 1))?;
        let levels = catalogue.difficulties.get(..start.difficulty as usize).ok_or_else(|| {
            let last = catalogue.difficulties.len();
            format!("there is no difficulty {}; they run from 1 to {last}", start.difficulty)
        })?;
        let (act, run) = (leg.act, &catalogue.run);
        let along = leg.number as f32 / (act.waves() - 1).max(1) as f32;
        let factor =
            |which: usize| levels.iter().map(|level| level.factors()[which]).product::<f32>();
        let evenly = |[first, last]: [f32; 2]| first + (last - first) * along;
        let [first, last] = *act.toughness.get_ref();
        // A difficulty's toughness comes in through the run, so that its first waves are not its worst.
        let through =
            (start.wave + 1) as f32 / catalogue.acts.iter().map(Act::waves).sum::<u32>() as f32;
        let toughness =
            first * libm::powf(last / first, along) * libm::powf(factor(0), through.sqrt());

        let mut chance = chance::stream(start.seed, b"draw", 0, start.wave.into());
        let mut surges: Vec<_> = act.surges.get_ref().iter().map(|surge| surge.get_ref()).collect();
        surges.shuffle(&mut chance);
        let surges: Vec<_> = surges.into_iter().cycle().take(run.surges.max(1) as usize).collect();
        let has_weather = start.wave > 0 && between(&mut chance, 0.0, 100.0) < run.weather_chance;
        let weather = catalogue.weathers.choose(&mut chance).filter(|_| has_weather);
        let count = evenly(*act.elites.get_ref()) * factor(2) + chance.random::<f32>();
        let elite = |number: usize| {
            let monster = act.elite_monsters.get_ref().choose(&mut chance)?;
            let traits = u32::try_from(catalogue.elites.len()).ok().filter(|&traits| traits > 0)?;
            let elite = chance.random_range(0..traits) as usize;
            Some((&**monster.get_ref(), elite, surges.len() - 1 - number % surges.len()))
        };
        let elites = (0..count.min(100.0) as usize).filter_map(elite).collect();
        let crowd = evenly(*act.crowd.get_ref()) * factor(1);
        Ok(Self { leg, surges, elites, weather, toughness, crowd })
    }
}
