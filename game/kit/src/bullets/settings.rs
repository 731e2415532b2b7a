//! What a designer sets on a `BulletPool`.

use super::{Course, Fires, OverLife, Trail, course::check_curve, state::PoolState};
use crate::{Area, Cause, FIELD_SIZE, Fault, Layer, Point, Running, Settings, engine::*};
use fyrox::{resource::texture::TextureResource, scene::collider::BitMask};

/// The most bullets that one pool holds, grown or not.
pub const MOST_BULLETS: u32 = 4_000_000;

/// The most pierces and bounces in one tick of a pool, beyond one for each of its bullets.
pub(super) const MOST_DETOURS: usize = 1_000_000;

choice! {
    /// What a pool does when it is asked for a bullet and has no idle one.
    pub enum WhenFull("7e0a9b0c-52d4-4b0f-8f65-2c3d9a6e1b22") {
        /// It doubles its capacity.
        #[default]
        Grow,
        /// The bullet is not fired.
        Refuse,
        /// It takes the bullet that has flown longest.
        RecycleOldest,
    }
}

choice! {
    /// What bullets bounce off.
    pub enum BounceOff("c45e1d88-0b7a-47e3-a1f9-6d82b4c07e33") {
        /// The edges of the pool's bounds.
        #[default]
        Edges,
        /// Targets that they do not pierce.
        Targets,
        /// Edges and targets.
        Both,
    }
}

choice! {
    /// What bullets do at the engine's own 2D colliders.
    pub enum AtColliders("3b8e5f21-6c4d-4a97-8e10-d92c7a5b4f68") {
        /// They fly through.
        #[default]
        Pass,
        /// They end there.
        Stop,
        /// They bounce while they have bounces left, and then end there.
        Bounce,
    }
}

/// Keeps, moves and draws one kind of bullet. Any number of weapons can share it.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a3c9e1f4-7b52-4d06-8e3a-5f1c2b9d7e48")]
#[visit(optional)]
pub struct BulletPool {
    /// Bullets made up front. Each is idle, loaded or flying.
    #[reflect(min_value = 1.0, max_value = 4000000.0)]
    pub capacity: InheritableVariable<u32>,
    /// With no idle bullet: grow the pool, refuse the shot, or reuse the oldest flying bullet.
    pub when_full: InheritableVariable<WhenFull>,
    /// Speed at launch, in units a second.
    #[reflect(min_value = 0.001, max_value = 100000.0, step = 0.5)]
    pub speed: InheritableVariable<f32>,
    /// The damage points that each hit reports.
    #[reflect(min_value = 0.0, max_value = 1000000000.0, step = 1.0)]
    pub damage: InheritableVariable<f32>,
    /// The number of the bullets' side. They pass through hit boxes with the same number.
    #[reflect(min_value = 0.0, max_value = 255.0)]
    pub team: InheritableVariable<u32>,
    /// The radius of the part that hits, in units.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.01)]
    pub radius: InheritableVariable<f32>,
    /// Seconds that a bullet flies at most; 0 is no limit.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.1)]
    pub lifetime_seconds: InheritableVariable<f32>,
    /// Targets that a bullet passes through before the next one stops it. It never hits one of
    /// them again.
    #[reflect(min_value = 0.0, max_value = 64.0)]
    pub pierce: InheritableVariable<u32>,
    /// Times that a bullet bounces.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub bounces: InheritableVariable<u32>,
    /// What it bounces off: the edges of the bounds, targets that it does not pierce, or both.
    pub bounce_off: InheritableVariable<BounceOff>,
    /// At the engine's own 2D colliders, bullets pass, stop, or use their bounces. Sensors never
    /// count.
    pub at_colliders: InheritableVariable<AtColliders>,
    /// Only colliders that are members of one of these groups count.
    pub collider_groups: InheritableVariable<BitMask>,
    /// Above 0, each bullet is a target for other teams, and is shot down by this much damage.
    #[reflect(min_value = 0.0, max_value = 1000000000.0, step = 1.0)]
    pub health: InheritableVariable<f32>,
    /// How fast a bullet turns toward the target that it has locked on, in degrees a second; 0 is
    /// no homing.
    #[reflect(min_value = 0.0, max_value = 100000.0, step = 10.0)]
    pub homing_degrees_per_second: InheritableVariable<f32>,
    /// How near a target's centre must be for a homing bullet to lock on, in units.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5)]
    pub homing_reach: InheritableVariable<f32>,
    /// A steady pull, in world units a second each second. (0, -9.8) pulls down.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.5)]
    pub gravity: InheritableVariable<Point>,
    /// Speed gained along the path, in units a second each second. Below 0 it brakes.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.5)]
    pub acceleration: InheritableVariable<f32>,
    /// The speed at which acceleration or braking stops, in units a second.
    #[reflect(min_value = 0.001, max_value = 100000.0, step = 0.5)]
    pub final_speed: InheritableVariable<f32>,
    /// The middle of the area that bullets fly in, in world units.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.1)]
    pub bounds_centre: InheritableVariable<Point>,
    /// That area's width and height, in units. A bullet whose picture has left it goes idle.
    #[reflect(min_value = 0.01, max_value = 10000.0, step = 0.1)]
    pub bounds_size: InheritableVariable<Point>,
    /// The bullet's picture, facing right. With none, a plain dart is drawn.
    pub texture: InheritableVariable<Option<TextureResource>>,
    /// Frames across the texture.
    #[reflect(min_value = 1.0, max_value = 256.0)]
    pub atlas_columns: InheritableVariable<u32>,
    /// Frames down the texture.
    #[reflect(min_value = 1.0, max_value = 256.0)]
    pub atlas_rows: InheritableVariable<u32>,
    /// The number of the frame to draw, from 0 at the top left, row by row.
    #[reflect(min_value = 0.0, max_value = 65535.0)]
    pub frame: InheritableVariable<u32>,
    /// Names for the atlas's frames, in order, with commas between. A BulletML bullet whose label
    /// is one of them has that frame.
    pub frame_names: InheritableVariable<String>,
    /// The picture's length and width, in units.
    #[reflect(min_value = 0.001, max_value = 100.0, step = 0.05)]
    pub size: InheritableVariable<Point>,
    /// Where the part that hits lies, as a fraction of the picture's length: 1 for an arrow's
    /// head, 0.5 for a ball.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub tip: InheritableVariable<f32>,
    /// Tints the picture.
    pub color: InheritableVariable<Color>,
    /// On, the picture adds its light to what is behind it, as fire and sparks do.
    pub shines: InheritableVariable<bool>,
    /// Over every sprite, or at a Z among the sprites, where smaller is nearer.
    pub layer: InheritableVariable<Layer>,
    /// Keeps each tick's hits, bounces and ends for code to read.
    pub reports_events: InheritableVariable<bool>,
    /// Turning, weaving, paths, orbits and speed over life.
    pub course: Course,
    /// How the picture changes as a bullet ages.
    pub over_life: OverLife,
    /// The streak behind each bullet.
    pub trail: Trail,
    /// The weapons that bullets fire.
    pub fires: Fires,
    #[reflect(hidden)]
    pub(crate) state: Running<PoolState>,
}

modifiers! {
    PoolModifiers for BulletPool {
        speed: f32, damage: f32, pierce: u32, bounces: u32, homing_degrees_per_second: f32
    }
}

impl Default for BulletPool {
    fn default() -> Self {
        Self {
            capacity: 50.into(),
            when_full: Default::default(),
            speed: 5.0.into(),
            damage: 1.0.into(),
            team: 0.into(),
            radius: 0.0.into(),
            lifetime_seconds: 0.0.into(),
            pierce: 0.into(),
            bounces: 0.into(),
            bounce_off: Default::default(),
            at_colliders: Default::default(),
            collider_groups: BitMask(u32::MAX).into(),
            health: 0.0.into(),
            homing_degrees_per_second: 0.0.into(),
            homing_reach: 4.0.into(),
            gravity: Default::default(),
            acceleration: 0.0.into(),
            final_speed: 20.0.into(),
            bounds_centre: Default::default(),
            bounds_size: FIELD_SIZE.into(),
            texture: Default::default(),
            atlas_columns: 1.into(),
            atlas_rows: 1.into(),
            frame: 0.into(),
            frame_names: Default::default(),
            size: Point::new(0.72, 0.14).into(),
            tip: 1.0.into(),
            color: Color::WHITE.into(),
            shines: false.into(),
            layer: Default::default(),
            reports_events: false.into(),
            course: Default::default(),
            over_life: Default::default(),
            trail: Default::default(),
            fires: Default::default(),
            state: Default::default(),
        }
    }
}

impl Settings for BulletPool {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        let broken = |field, rule| Err(Fault::new(field, Cause::Rule(rule)));
        let (frame, frames) = (*self.frame, *self.atlas_columns * *self.atlas_rows);
        if frame >= frames {
            return broken(
                "frame",
                format!("is {frame}; the atlas's last frame is {}", frames - 1),
            );
        }
        if frame + *self.over_life.frames > frames {
            let rule =
                format!("runs past the atlas's last frame, {}, from frame {frame}", frames - 1);
            return broken("over_life.frames", rule);
        }
        self.course.check(graph)?;
        check_curve("over_life.scale", &self.over_life.scale)?;
        let (speed, last) = (*self.speed, *self.final_speed);
        if *self.acceleration * (last - speed) < 0.0 {
            let (side, change) =
                if last > speed { ("under", "brake") } else { ("over", "accelerate") };
            return broken(
                "final_speed",
                format!("is {last}; to {change}, set it {side} speed ({speed})"),
            );
        }
        if self.state.overloaded_by.is_some_and(|load| load == self.load_settings()) {
            return broken(
                if self.pierce() > self.bounces() { "pierce" } else { "bounces" },
                format!(
                    "gives over {MOST_DETOURS} pierces and bounces in one tick; lower it, the speed or the radius"
                ),
            );
        }
        crate::weapon::check_offspring(self, graph)
    }
}

impl BulletPool {
    /// The numbers that decide how often bullets pierce and bounce.
    pub(super) fn load_settings(&self) -> [f32; 4] {
        [self.pierce() as f32, self.bounces() as f32, self.speed(), *self.radius]
    }

    /// The most hits of one bullet that leave it flying.
    pub(crate) fn spare_hits(&self) -> u32 {
        self.pierce() + if *self.bounce_off == BounceOff::Edges { 0 } else { self.bounces() }
    }

    /// The seconds that its curves and its gradient span.
    pub(super) fn life_seconds(&self) -> f32 {
        if *self.lifetime_seconds > 0.0 { *self.lifetime_seconds } else { 1.0 }
    }

    /// The area that bullets fly in.
    pub fn bounds(&self) -> Area {
        Area::around(*self.bounds_centre, *self.bounds_size / 2.0)
    }

    /// How far the part that hits is from the picture's tail, in units.
    pub fn shaft_length(&self) -> f32 {
        self.size.x * *self.tip
    }
}
