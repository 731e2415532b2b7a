//! What a designer sets on a `Weapon`.

use super::{Pattern, aim::Swing, step::WeaponState, timing::Rhythm};
use crate::{
    Beam, BulletMlResource, BulletPool, Cause, Fault, Modifier, Running, Settings, check_link,
    engine::*, modifier::held,
};

/// Keeps the work of a tick bounded, whatever the volley and the rhythm.
const MOST_BULLETS_A_SECOND: f32 = 1_000_000.0;

choice! {
    /// What a weapon turns toward.
    pub enum Aim("5a7d2e90-1c4b-4f68-8d3e-9b0a6c2f7d55") {
        /// The point of the last aim command: the pointer, on press and on drag.
        #[default]
        Pointer,
        /// Nothing: it stays at `facing_degrees`.
        Fixed,
        /// The nearest target within `reach` that is not on its pool's team.
        NearestTarget,
    }
}

choice! {
    /// What pulls a weapon's trigger.
    pub enum Firing("8b3f5c17-6d2a-4e09-a7c4-1e9d0b5a8f66") {
        /// The scene's commands: it fires while the pointer is held.
        #[default]
        Held,
        /// Nothing: it always fires, or, aiming at targets, whenever it has one.
        Automatic,
        /// Code, through `Weapon::obey`. The scene's commands do not reach it.
        Scripted,
    }
}

/// Turns this node to aim, and fires volleys of a pool's bullets, a BulletML pattern or a beam.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d41f8b27-5c6e-4a93-b7d0-3e2a9c8f1b05")]
#[visit(optional)]
pub struct Weapon {
    /// The node whose BulletPool supplies this weapon.
    pub pool: InheritableVariable<Handle<Node>>,
    /// A node whose Beam each volley fires. With one, the pool may be left unset.
    pub beam: InheritableVariable<Handle<Node>>,
    /// A BulletML file, which runs in place of each volley for as long as the trigger is held.
    /// Its down is the way that the weapon faces at rest.
    pub bulletml: InheritableVariable<Option<BulletMlResource>>,
    /// That pattern's difficulty, its `$rank`.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub rank: InheritableVariable<f32>,
    /// The size of one of that pattern's pixels, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 0.01, max_value = 1000.0, step = 0.1)]
    pub scale: InheritableVariable<f32>,
    /// A fan, a ring all round, or a line of parallel bullets.
    pub pattern: InheritableVariable<Pattern>,
    /// Bullets in one volley.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub bullets_per_volley: InheritableVariable<u32>,
    /// Degrees between neighbours in a fan.
    #[reflect(min_value = 0.0, max_value = 360.0, step = 1.0)]
    pub spread_degrees: InheritableVariable<f32>,
    /// Units between neighbours in a line.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.05)]
    pub spacing: InheritableVariable<f32>,
    /// Degrees that the pattern turns, anticlockwise, after each volley.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 1.0)]
    pub spin_degrees: InheritableVariable<f32>,
    /// Each bullet strays by up to this many degrees either way, at random.
    #[reflect(min_value = 0.0, max_value = 180.0, step = 1.0)]
    pub scatter_degrees: InheritableVariable<f32>,
    /// Fires while the pointer is held, by itself, or when code says so.
    pub firing: InheritableVariable<Firing>,
    /// Seconds between volleys, or from the end of one burst to the next.
    #[reflect(min_value = 0.00001, max_value = 3600.0, step = 0.05, precision = 5)]
    pub reload_seconds: InheritableVariable<f32>,
    /// Volleys that one pull of the trigger fires.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    pub burst_volleys: InheritableVariable<u32>,
    /// Seconds between the volleys of a burst.
    #[reflect(min_value = 0.00001, max_value = 3600.0, step = 0.01, precision = 5)]
    pub burst_gap_seconds: InheritableVariable<f32>,
    /// Turns to the pointer, stays fixed, or turns to the nearest target.
    pub aim: InheritableVariable<Aim>,
    /// The way it faces at rest, in degrees anticlockwise from its parent's right.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 5.0)]
    pub facing_degrees: InheritableVariable<f32>,
    /// Degrees that it may turn each way: 90 is the forward half plane, 180 is all round.
    #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
    pub aim_limit_degrees: InheritableVariable<f32>,
    /// Seconds that its longest turn takes. Shorter turns arrive sooner.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.05)]
    pub turn_seconds: InheritableVariable<f32>,
    /// How near a target's centre must be for it to be aimed at, in units.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5)]
    pub reach: InheritableVariable<f32>,
    /// Aims where a moving target will be when the bullet gets there.
    pub leads_target: InheritableVariable<bool>,
    /// A child node that shows the weapon, facing right. Its X scale is the weapon's length.
    pub picture: InheritableVariable<Handle<Node>>,
    /// Where the picture turns, as a fraction of its length from the back.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub pivot: InheritableVariable<f32>,
    /// Units from this node, along the aim, to where the bullets' tails start.
    #[reflect(min_value = -100.0, max_value = 100.0, step = 0.05)]
    pub nock: InheritableVariable<f32>,
    /// Takes the next volley from the pool early, and shows it lying on the nock.
    pub shows_loaded: InheritableVariable<bool>,
    #[reflect(hidden)]
    pub(crate) state: Running<WeaponState>,
}

modifiers! {
    WeaponModifiers for Weapon { bullets_per_volley: u32, spread_degrees: f32 }
    /// Of volleys a second, which is one over `reload_seconds`.
    pub rate: Modifier,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            pool: Default::default(),
            beam: Default::default(),
            bulletml: Default::default(),
            rank: 0.5.into(),
            scale: 1.0.into(),
            pattern: Default::default(),
            bullets_per_volley: 5.into(),
            spread_degrees: 10.0.into(),
            spacing: 0.2.into(),
            spin_degrees: 0.0.into(),
            scatter_degrees: 0.0.into(),
            firing: Default::default(),
            reload_seconds: 1.0.into(),
            burst_volleys: 1.into(),
            burst_gap_seconds: 0.1.into(),
            aim: Default::default(),
            facing_degrees: 0.0.into(),
            aim_limit_degrees: 90.0.into(),
            turn_seconds: 0.2.into(),
            reach: 15.0.into(),
            leads_target: true.into(),
            picture: Default::default(),
            pivot: 0.3.into(),
            nock: 0.0.into(),
            shows_loaded: true.into(),
            state: Default::default(),
        }
    }
}

impl Settings for Weapon {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        if self.beam.is_some() {
            check_link::<Beam>(graph, "beam", *self.beam, "Beam")?;
        }
        if self.beam.is_none() || self.pool.is_some() || self.bulletml.is_some() {
            check_link::<BulletPool>(graph, "pool", *self.pool, "BulletPool")?;
        }
        if let Some(fault) = self.pattern_fault() {
            return Err(Fault::new("bulletml", Cause::Rule(format!("cannot be fired: {fault}"))));
        }
        let rate = self.rhythm_with(*self.reload_seconds).rate() * *self.bullets_per_volley as f32;
        if rate > MOST_BULLETS_A_SECOND {
            let rule =
                format!("gives {rate:.0} bullets a second; the most is {MOST_BULLETS_A_SECOND}");
            return Err(Fault::new("reload_seconds", Cause::Rule(rule)));
        }
        Ok(())
    }
}

impl Weapon {
    /// What is wrong with its BulletML, as it was read or as it ran, after the file's name and line.
    pub fn pattern_fault(&self) -> Option<String> {
        self.state.file.compiled(self)?.fault()
    }

    /// `reload_seconds` as the modifier of the rate leaves it, and held within its range.
    pub fn reload_seconds(&self) -> f32 {
        let (WeaponModifiers { rate, bullets_per_volley, .. }, seconds) =
            (self.state.modifiers, *self.reload_seconds);
        if [rate, bullets_per_volley] == [Modifier::NONE; 2] {
            return seconds;
        }
        let seconds = seconds / ((1.0 + rate.add * seconds) * rate.times).max(0.0);
        let burst = self.bullets_per_volley() as f32 * *self.burst_volleys as f32;
        let gaps = self.burst_volleys.saturating_sub(1) as f32 * *self.burst_gap_seconds;
        held(self, "reload_seconds", seconds.max(burst / MOST_BULLETS_A_SECOND - gaps))
    }

    pub(super) fn rhythm(&self) -> Rhythm {
        self.rhythm_with(self.reload_seconds())
    }

    fn rhythm_with(&self, reload_seconds: f32) -> Rhythm {
        Rhythm {
            reload_seconds,
            burst_volleys: *self.burst_volleys,
            burst_gap_seconds: *self.burst_gap_seconds,
        }
    }

    pub(super) fn swing(&self) -> Swing {
        Swing { limit_degrees: *self.aim_limit_degrees, turn_seconds: *self.turn_seconds }
    }
}
