//! The scripts of the practice range, the gallery and the stress scene.

mod drifter;
mod dummy;
mod label;
mod marker;
mod patrol;
mod shield;
mod swarm;

pub use drifter::Drifter;
pub use dummy::Dummy;
pub use label::Label;
pub use marker::Marker;
pub use patrol::Patrol;
pub use shield::Shield;
pub use swarm::Swarm;

use crate::kit::{Fault, Settings, engine::*};
use fyrox::script::{Script, constructor::ScriptConstructorContainer};

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Drifter>("Drifter")
        .add::<Dummy>("Dummy")
        .add::<Label>("Label")
        .add::<Marker>("Marker")
        .add::<Patrol>("Patrol")
        .add::<Shield>("Shield")
        .add::<Swarm>("Swarm");
}

/// The rules that these scripts add to their fields' ranges.
pub(crate) fn check_rules(script: &Script, graph: &Graph) -> Result<(), Fault> {
    script.cast::<Swarm>().map_or(Ok(()), |swarm| swarm.check_rules(graph))
}
