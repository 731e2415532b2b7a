//! The `Label` script.

use crate::kit::engine::*;

/// Shows a line of text, centred on this node, while the game runs.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "57a2e8c0-93d6-4b14-8c5f-0e4b7d1a9f63")]
#[visit(optional)]
pub struct Label {
    /// What it says.
    pub text: InheritableVariable<String>,
    /// The height of its letters, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 4.0, max_value = 200.0, step = 1.0)]
    pub size_px: InheritableVariable<f32>,
}

impl Default for Label {
    fn default() -> Self {
        Self { text: "Label".to_owned().into(), size_px: 18.0.into() }
    }
}

impl ScriptTrait for Label {}
