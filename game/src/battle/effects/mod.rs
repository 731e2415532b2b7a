//! What happens, as data: a few kinds of effect, each hung on a trigger. Spells, arrows, research,
//! bows, weather and monsters all use these.

mod apply;

pub use apply::{Site, apply};

use super::{Source, Stat, stats::Stats};
use serde::{Deserialize, Serialize};

/// One thing that happens, and when.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// When.
    pub on: Trigger,
    /// What.
    pub kind: EffectKind,
    /// How much; each kind says of what. At 0 nothing happens.
    pub amount: Amount,
    /// How long, for those that last.
    pub seconds: Amount,
    /// Of its circle. With none it has the spell's, or else touches only the trigger's monster.
    pub radius: Option<Amount>,
    /// The percent of its triggers on which it happens.
    pub chance: Amount,
    /// What its damage counts as.
    pub source: Source,
}

/// What sets an effect off. The defender's effects and a monster's own have the same triggers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    /// A spell is cast, or the monster's special goes off.
    Cast,
    /// An arrow hurts a monster.
    Hit,
    /// An arrow ends in the ground or in a shield.
    Landing,
    /// A monster dies.
    Kill,
    /// Each time that these seconds have passed.
    Timer(f32),
}

/// The kinds of effect, and what each one's amount is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EffectKind {
    /// Damage, which no shield stops. A monster's hurts the wall.
    Damage,
    /// Sets the ground alight, for this damage a second.
    Burn,
    /// Freezes; the amount is unused.
    Freeze,
    /// Takes this percent of a monster's speed.
    Slow,
    /// Pushes back by these pixels.
    Push,
    /// Damage a second.
    Poison,
    /// Damage that strikes its circle, and chains on through stuck arrows.
    Lightning,
    /// Fires one of the plan's weapons with its damage multiplied, or else the monster's own.
    Shoot(Option<usize>),
    /// Gives back this share of full health: a monster's to monsters, the defender's to the wall.
    Heal,
    /// Brings on this many monsters of a kind.
    Summon(usize),
}

/// A number, or the stat that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Amount {
    /// This number.
    Fixed(f32),
    /// The stat as it is in play.
    Of(Stat),
}

impl Amount {
    pub(super) fn get(self, stats: &Stats) -> f32 {
        match self {
            Self::Fixed(number) => number,
            Self::Of(stat) => stats.get(stat),
        }
    }
}

impl Effect {
    /// One that always happens, and does not last.
    pub fn new(on: Trigger, kind: EffectKind, amount: f32) -> Self {
        let [amount, seconds, chance] = [amount, 0.0, 100.0].map(Amount::Fixed);
        Self { on, kind, amount, seconds, radius: None, chance, source: Source::default() }
    }

    /// Whether it is on a timer that runs out between two ages, in seconds.
    pub(super) fn is_due(&self, before: f64, now: f64) -> bool {
        matches!(self.on, Trigger::Timer(every) if (before / f64::from(every)).floor() < (now / f64::from(every)).floor())
    }
}
