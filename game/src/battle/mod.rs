//! The battle. It is a [`Plan`] and then [`Order`]s, and knows nothing of stages or screens.
//!
//! Its parts (`waves`, `horde`, `arrows`, `spells`, `wall`) each own their state, take plain values
//! and give [`Event`]s. `parts` steps them in order, and lets `effects` loose on their triggers,
//! with numbers from `stats`. None of that sees a scene: the [`Battle`] script wires it to `nodes`.

mod arrows;
mod bot;
mod effects;
mod events;
mod fingerprint;
mod horde;
mod inputs;
mod nodes;
mod orders;
mod parts;
mod plan;
mod record;
mod script;
mod spells;
mod stats;
mod tally;
mod wall;
mod waves;

pub use effects::{Amount, Condition, Effect, EffectKind, KindName, Place, Trigger};
pub use events::{Blow, Event};
pub use horde::{
    Ailment, Elite, Enemy, Hide, Kind, MOST_MONSTERS, Monster, POSES, Special, Traits, WindUp,
};
pub(crate) use orders::command_bow;
pub use orders::{Action, Commander, MOST_SPELLS, Order};
pub use parts::Outcome;
pub use plan::{Assets, Formation, Group, Plan, Sky, SpellPlan, Wave};
pub use record::Record;
pub use script::{Battle, NO_BATTLE};
pub use spells::{Patch, PatchKind, Spell, SpellLink, SpellLinks, SpellStatus};
pub use stats::{SpellStat, Stat, StatModifier};
pub use tally::{Source, Tally};
pub use waves::OPENING_SECONDS;

use crate::kit::{Fault, Point, Settings, engine::*};
use fyrox::{
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer, collection::VecCollectionPropertyEditorDefinition,
        inherit::InheritablePropertyEditorDefinition,
        inspectable::InspectablePropertyEditorDefinition,
    },
    script::{Script, constructor::ScriptConstructorContainer},
};

/// The game's tick, in seconds.
pub const TICK_SECONDS: f32 = fyrox::engine::executor::Executor::DEFAULT_TIME_STEP;

/// Raise this when a change to the code makes the same orders give a different battle.
pub const RULES_VERSION: u32 = 3;

/// From the wall toward the monsters, which is right on the screen.
const OUTWARD: Point = Point::new(-1.0, 0.0);

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts.add::<Battle>("Battle").add::<Monster>("Monster").add::<Spell>("Spell");
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(InspectablePropertyEditorDefinition::<Special>::new());
    editors.insert(VecCollectionPropertyEditorDefinition::<Special>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<Special>>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Hide>::new());
    editors.insert(InspectablePropertyEditorDefinition::<SpellLinks>::new());
    editors.insert(InspectablePropertyEditorDefinition::<SpellLink>::new());
    editors.insert(VecCollectionPropertyEditorDefinition::<SpellLink>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<SpellLink>>::new());
}

/// The rules that these scripts add to their fields' ranges.
pub(crate) fn check_rules(script: &Script, graph: &Graph) -> Result<(), Fault> {
    script.cast::<Battle>().map_or(Ok(()), |battle| battle.check_rules(graph))?;
    script.cast::<Monster>().map_or(Ok(()), |monster| monster.check_rules(graph))
}
