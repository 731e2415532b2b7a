//! The `Spell` script, and the `Battle` script's links to it.

use crate::kit::{Fault, check_link, engine::*};

/// The cost and the size of one spell. The Battle script says which spell this is, and
/// `campaign/spells.toml` what it does.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e18c5b73-4d0a-4962-9b7f-6a2e8c1d5f04")]
#[visit(optional)]
pub struct Spell {
    /// Mana points that a cast takes.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 5.0)]
    pub mana: InheritableVariable<f32>,
    /// Seconds before it can be cast again.
    #[reflect(min_value = 0.1, max_value = 600.0, step = 0.5)]
    pub cooldown_seconds: InheritableVariable<f32>,
    /// The radius of its area at the first tier, in units.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub radius: InheritableVariable<f32>,
    /// Units that each later tier adds to the radius.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.05)]
    pub radius_per_tier: InheritableVariable<f32>,
    /// Times the damage, or the freezing time, that research gives it.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1)]
    pub strength: InheritableVariable<f32>,
    /// Seconds for which its fire burns, if it has any.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub burn_seconds: InheritableVariable<f32>,
}

impl Default for Spell {
    fn default() -> Self {
        Self {
            mana: 35.0.into(),
            cooldown_seconds: 3.0.into(),
            radius: 1.0.into(),
            radius_per_tier: 0.2.into(),
            strength: 1.0.into(),
            burn_seconds: 5.0.into(),
        }
    }
}

impl ScriptTrait for Spell {}

/// Which node holds which spell's numbers.
#[derive(Clone, Debug, Default, Reflect)]
pub struct SpellLinks {
    /// One for each spell that is tuned in this scene. Any other has its numbers in its own file.
    pub links: InheritableVariable<Vec<SpellLink>>,
}

/// One spell's node.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "9c3e51a7-0d64-4b2f-8a19-e7f5c2b8d460")]
pub struct SpellLink {
    /// The spell's id in the campaign's files.
    pub id: String,
    /// The node with its Spell script.
    pub node: Handle<Node>,
}

impl SpellLinks {
    pub(crate) fn find<'a>(&self, id: &str, graph: &'a Graph) -> Option<&'a Spell> {
        script(graph, self.links.iter().find(|link| link.id == id)?.node)
    }

    pub(crate) fn check(&self, graph: &Graph) -> Result<(), Fault> {
        self.links.iter().enumerate().try_for_each(|(index, link)| {
            check_link::<Spell>(graph, &format!("spells.links[{index}].node"), link.node, "Spell")
        })
    }
}

/// A scene of the first format has, in place of the list, a field for each of three spells.
impl Visit for SpellLinks {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if !visitor.is_reading() || !visitor.has_region("Fire") {
            return self.links.visit(name, visitor);
        }
        for field in ["Lightning", "Fire", "Ice"] {
            let mut node = InheritableVariable::<Handle<Node>>::default();
            node.visit(field, visitor)?;
            self.links.push(SpellLink { id: field.to_lowercase(), node: *node });
        }
        Ok(())
    }
}
