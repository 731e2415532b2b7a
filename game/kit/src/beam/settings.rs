//! What a designer sets on a `Beam`.

use super::step::BeamState;
use crate::{Layer, Running, Settings, engine::*};
use fyrox::scene::collider::BitMask;

/// A ray along this node's right, which warns, fires and fades. A Weapon or code sets it off.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b85d2f07-4c19-4e6a-9a73-0f6e1d8c3b52")]
#[visit(optional)]
pub struct Beam {
    /// How far it reaches, in units.
    #[reflect(min_value = 0.01, max_value = 10000.0, step = 0.5)]
    pub length: InheritableVariable<f32>,
    /// The width that hurts, and that is drawn, in units.
    #[reflect(min_value = 0.001, max_value = 100.0, step = 0.02)]
    pub width: InheritableVariable<f32>,
    /// Damage points each second for each target that it is on.
    #[reflect(min_value = 0.0, max_value = 1000000000.0, step = 1.0)]
    pub damage: InheritableVariable<f32>,
    /// The number of its side. It passes through hit boxes with the same number.
    #[reflect(min_value = 0.0, max_value = 255.0)]
    pub team: InheritableVariable<u32>,
    /// Targets that it passes through before the next one stops it.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub pierce: InheritableVariable<u32>,
    /// The engine's own 2D colliders stop it, if they are members of one of these groups.
    pub collider_groups: InheritableVariable<BitMask>,
    /// Seconds for which a thin, harmless line shows where it will fire.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1)]
    pub warn_seconds: InheritableVariable<f32>,
    /// Seconds that it then fires for. Setting it off meanwhile starts these again.
    #[reflect(min_value = 0.001, max_value = 3600.0, step = 0.1)]
    pub fire_seconds: InheritableVariable<f32>,
    /// Seconds that it then takes to fade, harmlessly.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub fade_seconds: InheritableVariable<f32>,
    /// It sweeps through this many degrees, anticlockwise and centred on the node's right, in
    /// `fire_seconds`; and back, if it goes on firing.
    #[reflect(min_value = -3600.0, max_value = 3600.0, step = 5.0)]
    pub sweep_degrees: InheritableVariable<f32>,
    /// The colour of its core. With an alpha of 0 it draws only its warning, so that a Lightning can
    /// be its look.
    pub color: InheritableVariable<Color>,
    /// The colour of its glow and of its warning. Its alpha is the glow's strength.
    pub glow_color: InheritableVariable<Color>,
    /// How far the glow reaches from the core, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 1.0)]
    pub glow_px: InheritableVariable<f32>,
    /// On top of everything, or at a Z among the sprites, where smaller is nearer.
    pub layer: InheritableVariable<Layer>,
    #[reflect(hidden)]
    pub(crate) state: Running<BeamState>,
}

modifiers! {
    BeamModifiers for Beam { damage: f32, length: f32, pierce: u32 }
}

impl Default for Beam {
    fn default() -> Self {
        Self {
            length: 15.0.into(),
            width: 0.12.into(),
            damage: 10.0.into(),
            team: 0.into(),
            pierce: 0.into(),
            collider_groups: BitMask(0).into(),
            warn_seconds: 0.4.into(),
            fire_seconds: 0.4.into(),
            fade_seconds: 0.2.into(),
            sweep_degrees: 0.0.into(),
            color: Color::WHITE.into(),
            glow_color: Color::opaque(255, 70, 110).into(),
            glow_px: 30.0.into(),
            layer: Default::default(),
            state: Default::default(),
        }
    }
}

impl Settings for Beam {}
