//! What happens, as data: a few kinds of effect, each hung on a trigger. Spells, arrows, research,
//! bows, boons, weather and monsters all use these.

mod apply;
mod triggers;

pub use apply::Site;
pub use triggers::{Pace, cast, set_off, trigger, trigger_own};

use super::{Source, Stat, stats::Stats};
use serde::{Deserialize, Serialize};
use strum_macros::{EnumDiscriminants, FromRepr};

/// One thing that happens, and when.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// When.
    pub on: Trigger,
    /// What must be true of the trigger's monster.
    pub when: Option<Condition>,
    /// Where.
    pub at: Place,
    /// What.
    pub kind: EffectKind,
    /// The kind that its circle looks and sounds like, if not its own.
    pub look: Option<EffectKind>,
    /// How much; each kind says of what. At 0 nothing happens.
    pub amount: Amount,
    /// How long, for those that last.
    pub seconds: Amount,
    /// Of its circle. With none it has the spell's, or else touches only the trigger's monster.
    pub radius: Option<Amount>,
    /// The percent of its triggers on which it happens.
    pub chance: Amount,
    /// Once it has happened, the defender's does not again for this long.
    pub rest_seconds: f32,
    /// The most jumps that its lightning makes.
    pub jumps: u32,
    /// What its damage counts as.
    pub source: Source,
}

/// What sets an effect off. The defender's effects and a monster's own have the same triggers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    /// A spell is cast, or the monster's special goes off.
    Cast,
    /// One of the plan's spells is cast.
    Spell(usize),
    /// Each time that the bow has fired this many volleys.
    Volley(u32),
    /// An arrow hurts a monster.
    Hit,
    /// It does so with a critical hit.
    Critical,
    /// Lightning hurts a monster.
    Shock,
    /// An arrow ends in the ground or in a shield.
    Landing,
    /// A monster steps on an arrow in the ground, which happens once to each.
    Step,
    /// A monster dies.
    Kill,
    /// A monster hurts the wall.
    Wall,
    /// Each time that these seconds have passed.
    Timer(f32),
}

/// Something that is true of a monster for a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Condition {
    Frozen,
    Burning,
    Poisoned,
    Slowed,
    Shocked,
    /// It is in the half of the field that is away from the wall.
    Far,
}

/// Where an effect happens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// Where its trigger did.
    Here,
    /// At each of this many stuck arrows at most, the newest that stand apart.
    Arrows(u32),
    /// At the monster that is nearest to the wall.
    Front,
}

/// The kinds of effect, and what each one's amount is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants, FromRepr)]
#[strum_discriminants(name(KindName), derive(Deserialize), serde(rename_all = "snake_case"))]
#[strum_discriminants(doc = "An [`EffectKind`] as files name it.")]
pub enum EffectKind {
    /// Damage, which no shield stops. A monster's hurts the wall.
    Damage,
    /// Damage to all along a line: from the bow, or from the stuck arrow before.
    Beam,
    /// Sets its circle alight, or else its monster, for this damage a second.
    Burn,
    /// Leaves a puddle that conducts, and takes this percent of a monster's speed.
    Flood,
    /// Freezes; the amount is unused.
    Freeze,
    /// Takes this percent of a monster's speed.
    Slow,
    /// Pushes back by these pixels.
    Push,
    /// Damage a second.
    Poison,
    /// Damage that strikes its circle, and chains on through stuck arrows and puddles.
    Lightning,
    /// Fires one of the plan's weapons with its damage multiplied, or else the monster's own.
    Shoot(Option<usize>),
    /// Sticks this many arrows in the ground.
    Plant,
    /// Gives this much mana.
    Mana,
    /// Gives back this share of full health: a monster's to monsters, the defender's to the wall.
    Heal,
    /// Takes this share of the wall's full health, but never its last point.
    Crumble,
    /// Brings on this many monsters of a kind.
    Summon(usize),
}

/// A number, or the stat that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Amount {
    /// This number.
    Fixed(f32),
    /// The stat as it is in play, times a factor.
    Of(Stat, f32),
}

impl Amount {
    pub(super) fn get(self, stats: &Stats) -> f32 {
        match self {
            Self::Fixed(number) => number,
            Self::Of(stat, times) => stats.get(stat) * times,
        }
    }
}

impl Effect {
    /// One that always happens, where its trigger does, and does not last.
    pub fn new(on: Trigger, kind: EffectKind, amount: f32) -> Self {
        let [amount, seconds, chance] = [amount, 0.0, 100.0].map(Amount::Fixed);
        Self {
            on,
            when: None,
            at: Place::Here,
            kind,
            look: None,
            amount,
            seconds,
            radius: None,
            chance,
            rest_seconds: 0.0,
            jumps: u32::MAX,
            source: Source::default(),
        }
    }

    /// Whether it is on a timer that runs out between two ages, in seconds.
    pub(super) fn is_due(&self, before: f64, now: f64) -> bool {
        matches!(self.on, Trigger::Timer(every) if (before / f64::from(every)).floor() < (now / f64::from(every)).floor())
    }
}
