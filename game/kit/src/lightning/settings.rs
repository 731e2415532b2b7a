//! What a designer sets on a `Lightning`.

use super::{
    BoltEnds, BoltShape, Chain, Forks, Layer, Life, Strands,
    shape::{MOST_SPLITS, splits},
    step::LightningState,
};
use crate::{
    Beam, BulletPool, Cause, Fault, Point, Running, Settings, check_link, direction, engine::*,
};

/// Draws lightning between nodes, points, bullets and targets, and can hurt what it strikes.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f72a4d90-8e1b-4c35-a6f8-9d0c3b5e2a17")]
#[visit(optional)]
pub struct Lightning {
    /// From one anchor to the other, from the first to the nearest target, from each of a
    /// pool's flying bullets to the nearest target, or along the From node's Beam.
    pub ends: InheritableVariable<BoltEnds>,
    /// The node where the bolt starts. With none, it is this node.
    pub from: InheritableVariable<Handle<Node>>,
    /// Units from that node to the start, along the node's own axes.
    #[reflect(min_value = -100000.0, max_value = 100000.0, step = 0.1)]
    pub from_offset: InheritableVariable<Point>,
    /// The node where the bolt ends.
    pub to: InheritableVariable<Handle<Node>>,
    /// Units from that node to the end, along the node's own axes.
    #[reflect(min_value = -100000.0, max_value = 100000.0, step = 0.1)]
    pub to_offset: InheritableVariable<Point>,
    /// With no To node, the bolt ends this far from this node, in units along its axes.
    #[reflect(min_value = -100000.0, max_value = 100000.0, step = 0.1)]
    pub span: InheritableVariable<Point>,
    /// The node whose BulletPool's bullets arc, when Ends is Bullets.
    pub pool: InheritableVariable<Handle<Node>>,
    /// How near a target's centre must be for the bolt to jump to it, in units.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// Damage points for each target struck: once from a timed bolt, each second from one that
    /// lives for ever or comes from bullets. At 0 it reports no hits.
    #[reflect(min_value = 0.0, max_value = 1000000000.0, step = 1.0)]
    pub damage: InheritableVariable<f32>,
    /// The number of its side. It ignores hit boxes with the same number.
    #[reflect(min_value = 0.0, max_value = 255.0)]
    pub team: InheritableVariable<u32>,
    /// On top of everything, or at a Z among the sprites, where smaller is nearer.
    pub layer: InheritableVariable<Layer>,
    /// The colour of the core.
    pub color: InheritableVariable<Color>,
    /// Gives the bolt width, glow and fade. Off leaves the bare 1 px debug lines.
    pub glow: InheritableVariable<bool>,
    /// How far the glow reaches from the core, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 1.0)]
    pub glow_px: InheritableVariable<f32>,
    /// Multiplies the core's colour to give the glow's. Its alpha is the glow's strength.
    pub glow_color: InheritableVariable<Color>,
    /// The fraction of its width that the bolt has lost at its far end.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub taper: InheritableVariable<f32>,
    /// One midpoint path, set by the fields below, or several strands.
    pub shape: InheritableVariable<BoltShape>,
    /// The midpoint path's width, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.5)]
    pub width_px: InheritableVariable<f32>,
    /// The first midpoint moves by up to half of this on each axis, in units.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.05)]
    pub displacement: InheritableVariable<f32>,
    /// Above 0 it replaces Displacement: midpoints move only sideways, by up to half of this
    /// fraction of the bolt's length.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    pub sideways: InheritableVariable<f32>,
    /// Splitting stops when the displacement, halved at each split, is under this many units.
    #[reflect(min_value = 0.001, max_value = 1000.0, step = 0.01)]
    pub detail: InheritableVariable<f32>,
    /// The fraction of the last split's movement that the next one has. Above 0.5 it crackles.
    #[reflect(min_value = 0.0, max_value = 0.8, step = 0.02)]
    pub roughness: InheritableVariable<f32>,
    /// Seconds between new shapes of the midpoint path; 0 is every frame.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub reshape_seconds: InheritableVariable<f32>,
    /// Branches off the midpoint path.
    pub forks: Forks,
    /// The strands shape.
    pub strands: Strands,
    /// Hops from the far end to other targets.
    pub chain: Chain,
    /// Growing, holding and fading.
    pub life: Life,
    #[reflect(hidden)]
    pub(crate) state: Running<LightningState>,
}

modifiers! {
    LightningModifiers for Lightning { damage: f32 }
}

impl Default for Lightning {
    fn default() -> Self {
        Self {
            ends: Default::default(),
            from: Default::default(),
            from_offset: Default::default(),
            to: Default::default(),
            to_offset: Default::default(),
            span: (direction(0.0) * 2.9).into(),
            pool: Default::default(),
            reach: 1.5.into(),
            damage: 0.0.into(),
            team: 0.into(),
            layer: Default::default(),
            color: Color::opaque(225, 255, 220).into(),
            glow: true.into(),
            glow_px: 16.0.into(),
            glow_color: Color::from_rgba(150, 190, 255, 170).into(),
            taper: 0.0.into(),
            shape: Default::default(),
            width_px: 2.0.into(),
            displacement: 1.0.into(),
            sideways: 0.0.into(),
            detail: 0.05.into(),
            roughness: 0.5.into(),
            reshape_seconds: 0.0.into(),
            forks: Default::default(),
            strands: Default::default(),
            chain: Default::default(),
            life: Default::default(),
            state: Default::default(),
        }
    }
}

impl Settings for Lightning {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        if *self.ends == BoltEnds::Bullets {
            check_link::<BulletPool>(graph, "pool", *self.pool, "BulletPool")?;
        }
        if *self.ends == BoltEnds::Beam && self.from.is_some() {
            check_link::<Beam>(graph, "from", *self.from, "Beam")?;
        }
        if *self.sideways == 0.0 && splits(*self.displacement, *self.detail) > MOST_SPLITS {
            let (detail, most) = (*self.detail, 1 << MOST_SPLITS);
            let rule = format!(
                "is {detail}, which gives over {most} segments; raise it or lower displacement"
            );
            return Err(Fault::new("detail", Cause::Rule(rule)));
        }
        Ok(())
    }
}
