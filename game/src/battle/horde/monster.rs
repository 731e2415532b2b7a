//! The `Monster` script: what a designer sets on a monster's prefab.

use super::{Hide, Special};
use crate::kit::{Cause, Fault, Hitbox, Running, Settings, Weapon, check_link, engine::*};
use fyrox::resource::model::ModelResource;

/// Makes this Rectangle a monster. Put it, with a Hitbox, on the root of a prefab in
/// `data/prefabs/monsters`; stages call the monster by that file's name. Its picture is a row of
/// frames right across its texture: the walk, then one each of winding up, striking, flinching,
/// falling and fallen.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2d7b9e14-6a3c-4f58-8e02-b5c1a7d4f936")]
#[visit(optional)]
pub struct Monster {
    /// Health points, which the stage's toughness multiplies.
    #[reflect(min_value = 0.001, max_value = 1000000000.0, step = 5.0)]
    pub health: InheritableVariable<f32>,
    /// Units a second.
    #[reflect(min_value = 0.01, max_value = 20.0, step = 0.05)]
    pub speed: InheritableVariable<f32>,
    /// Wall points that each blow takes, once it reaches the wall.
    #[reflect(min_value = 0.0, max_value = 1000000.0, step = 1.0)]
    pub blow: InheritableVariable<f32>,
    /// Seconds between blows.
    #[reflect(min_value = 0.1, max_value = 60.0, step = 0.1)]
    pub blow_seconds: InheritableVariable<f32>,
    /// The number that knockback is divided by. Its square root divides time spent frozen.
    #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.5)]
    pub weight: InheritableVariable<f32>,
    /// Monsters of this kind that arrive together.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub pack: InheritableVariable<u32>,
    /// It stops this many units short of the wall, and strikes no blows. 0 walks up to it.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.5)]
    pub stand_off: InheritableVariable<f32>,
    /// How far it swerves up and down as it comes, in units.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.1)]
    pub weave: InheritableVariable<f32>,
    /// It is above the moat and the fire.
    pub flies: InheritableVariable<bool>,
    /// Arrows stick in it and do no harm, unless it is frozen.
    pub shielded: InheritableVariable<bool>,
    /// Lightning hurts it only if it has come through an arrow.
    pub eats_lightning: InheritableVariable<bool>,
    /// The monster that it splits into when it dies.
    pub splits_into: InheritableVariable<Option<ModelResource>>,
    /// How many of those monsters.
    #[reflect(min_value = 0.0, max_value = 32.0)]
    pub splits: InheritableVariable<u32>,
    /// Phases that its health is cut into. In each it is faster and its special is stronger. Above
    /// 1 it is a boss, and the node's name is shown over its health.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub phases: InheritableVariable<u32>,
    /// What it does every few seconds, after a warning.
    pub special: Special,
    /// Further specials, which take turns with that one.
    pub more_specials: InheritableVariable<Vec<Special>>,
    /// What protects it, and where it is weak.
    pub hide: Hide,
    /// Shown under a boss's name as it comes on.
    pub title: InheritableVariable<String>,
    /// Frames in its walk, starting from the Rectangle's UV rectangle.
    #[reflect(min_value = 1.0, max_value = 32.0)]
    pub walk_frames: InheritableVariable<u32>,
    /// Units that it walks in each frame.
    #[reflect(min_value = 0.01, max_value = 10.0, step = 0.02)]
    pub stride: InheritableVariable<f32>,
    /// Units from the middle of its picture down to its feet.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub feet: InheritableVariable<f32>,
    #[reflect(hidden)]
    pub(crate) enemy: Running<u32>,
    #[reflect(hidden)]
    pub(crate) kind: Running<u32>,
}

impl Default for Monster {
    fn default() -> Self {
        Self {
            health: 30.0.into(),
            speed: 0.6.into(),
            blow: 3.0.into(),
            blow_seconds: 1.5.into(),
            weight: 1.0.into(),
            pack: 1.into(),
            stand_off: 0.0.into(),
            weave: 0.0.into(),
            flies: false.into(),
            shielded: false.into(),
            eats_lightning: false.into(),
            splits_into: Default::default(),
            splits: 0.into(),
            phases: 1.into(),
            special: Default::default(),
            more_specials: Default::default(),
            hide: Default::default(),
            title: Default::default(),
            walk_frames: 4.into(),
            stride: 0.1.into(),
            feet: 0.52.into(),
            enemy: Default::default(),
            kind: Default::default(),
        }
    }
}

impl Settings for Monster {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        let is_no_monster = |prefab: &Option<ModelResource>, count: u32| {
            count > 0
                && prefab.as_ref().is_some_and(|prefab| prefab.is_ok() && !Self::is_root_of(prefab))
        };
        let rule =
            "is no monster; choose a prefab whose root has a Monster script and a Hitbox script";
        if is_no_monster(&self.splits_into, *self.splits) {
            return Err(Fault::new("splits_into", Cause::Rule(rule.to_owned())));
        }
        for (turn, special) in self.specials().enumerate() {
            let field = |name| match turn.checked_sub(1) {
                None => format!("special.{name}"),
                Some(index) => format!("more_specials[{index}].{name}"),
            };
            if is_no_monster(&special.summons, *special.summoned) {
                return Err(Fault::new(&field("summons"), Cause::Rule(rule.to_owned())));
            } else if special.weapon.is_some() {
                check_link::<Weapon>(graph, &field("weapon"), *special.weapon, "Weapon")?;
            }
        }
        Ok(())
    }
}

/// The battle steps its monsters itself, in the order that they came.
impl ScriptTrait for Monster {}

impl Monster {
    /// Whether a prefab is a monster's.
    pub fn is_root_of(prefab: &ModelResource) -> bool {
        prefab.state().data().is_some_and(|model| {
            let graph = &model.get_scene().graph;
            graph
                .try_get_node(graph.get_root())
                .is_ok_and(|root| root.has_script::<Self>() && root.has_script::<Hitbox>())
        })
    }

    /// All of them, in their turns.
    pub fn specials(&self) -> impl Iterator<Item = &Special> {
        std::iter::once(&self.special).chain(self.more_specials.iter())
    }

    /// The one of a turn, or else the first.
    pub fn special(&self, turn: usize) -> &Special {
        self.specials().nth(turn).unwrap_or(&self.special)
    }

    /// Whether it has phases.
    pub fn is_boss(&self) -> bool {
        *self.phases > 1
    }

    /// Makes this node the body of an enemy.
    pub(crate) fn embody(&mut self, enemy: &super::Enemy) {
        (*self.enemy, *self.kind) = (enemy.id, enemy.kind as u32);
    }

    /// The id of that enemy; 0, which is none, for a monster that was put in the scene by hand.
    pub(crate) fn enemy_id(&self) -> u32 {
        *self.enemy
    }
}
