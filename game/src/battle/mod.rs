//! The battle: monsters, waves, the wall and spells.
//!
//! All that decides a battle happens in the [`Battle`] script, a tick at a time (`step`). It is
//! given a [`Plan`] and then [`Order`]s, and knows nothing of stages, research or screens.
//! It leaves [`Cue`]s, from which the [`Spectacle`] script makes all that is only for the eye.

mod archery;
mod bot;
mod conduction;
mod cues;
mod foe;
mod horde;
mod monster;
mod orders;
mod plan;
mod script;
mod spectacle;
mod spells;
mod step;
mod tally;
mod waves;

pub use cues::{Blow, Cue};
pub use monster::{Monster, Special};
pub(crate) use orders::command_bow;
pub use orders::{Deed, Order};
pub use plan::{BowStyle, Group, Loadout, Plan, Stat, Wave, Weather};
pub use script::{Battle, Commander, Outcome};
pub use spectacle::{Comfort, Spectacle};
pub use spells::{School, Spell};
pub use tally::{Source, Tally};

use crate::kit::{Fault, Settings, engine::*};
use fyrox::{
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer, inspectable::InspectablePropertyEditorDefinition,
    },
    script::{Script, constructor::ScriptConstructorContainer},
};

/// The game's tick, in seconds.
pub const TICK_SECONDS: f32 = fyrox::engine::executor::Executor::DEFAULT_TIME_STEP;

/// Raise this when a change to the code makes the same orders give a different battle.
pub const RULES_VERSION: u32 = 1;

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Battle>("Battle")
        .add::<Monster>("Monster")
        .add::<Spell>("Spell")
        .add::<Spectacle>("Spectacle");
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(InspectablePropertyEditorDefinition::<Special>::new());
}

/// The rules that these scripts add to their fields' ranges.
pub(crate) fn check_rules(script: &Script, graph: &Graph) -> Result<(), Fault> {
    script.cast::<Battle>().map_or(Ok(()), |battle| battle.check_rules(graph))?;
    script.cast::<Spectacle>().map_or(Ok(()), |spectacle| spectacle.check_rules(graph))?;
    script.cast::<Monster>().map_or(Ok(()), |monster| monster.check_rules(graph))
}
