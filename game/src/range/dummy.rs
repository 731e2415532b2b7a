//! The `Dummy` script.

use crate::{
    carry::ByName,
    kit::{Arena, Hitbox, Running, engine::*, rotation},
};
use fyrox::scene::dim2::rectangle::Rectangle;
use serde::{Deserialize, Serialize};

const HURT: Color = Color::opaque(255, 70, 50);
const FLAT_DEGREES: f32 = -86.0;
const FALL_SECONDS: f32 = 0.3;

/// A practice dummy. It rocks when its Hitbox is hit, falls when its health is gone, and gets up.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "84f0c3b6-1e5a-4d79-b2c8-5a7f9e3d6b01")]
#[visit(optional)]
pub struct Dummy {
    /// The Rectangle that rocks and flashes. It turns about its own rotation pivot.
    pub picture: InheritableVariable<Handle<Node>>,
    /// Damage points that it takes to knock down.
    #[reflect(min_value = 0.001, max_value = 1000000000.0, step = 1.0)]
    pub health: InheritableVariable<f32>,
    /// Seconds that it stays down.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.5)]
    pub down_seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    state: Running<ByName<Stance>>,
}

impl Default for Dummy {
    fn default() -> Self {
        Self {
            picture: Default::default(),
            health: 3.0.into(),
            down_seconds: 2.0.into(),
            state: Default::default(),
        }
    }
}

/// What a dummy is doing, and for how many seconds it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Stance {
    #[default]
    Fresh,
    Hurt {
        damage: f32,
        seconds: f32,
    },
    Down {
        seconds: f32,
    },
    Rising {
        seconds: f32,
    },
}

impl Dummy {
    /// The damage that it has taken since it last got up; `None` while it is down.
    pub fn damage(&self) -> Option<f32> {
        match **self.state {
            Stance::Fresh | Stance::Rising { .. } => Some(0.0),
            Stance::Hurt { damage, .. } => Some(damage),
            Stance::Down { .. } => None,
        }
    }

    /// The stance after some seconds and, if it was hit, some damage.
    fn next(&self, hit: Option<f32>, passed: f32) -> Stance {
        match (self.damage().zip(hit), **self.state) {
            (Some((old, new)), _) if old + new >= *self.health => Stance::Down { seconds: 0.0 },
            (Some((old, new)), _) => Stance::Hurt { damage: old + new, seconds: 0.0 },
            (_, Stance::Down { seconds }) if seconds >= *self.down_seconds => {
                Stance::Rising { seconds: 0.0 }
            }
            (_, Stance::Down { seconds }) => Stance::Down { seconds: seconds + passed },
            (_, Stance::Hurt { damage, seconds }) => {
                Stance::Hurt { damage, seconds: seconds + passed }
            }
            (_, Stance::Rising { seconds }) => Stance::Rising { seconds: seconds + passed },
            (_, Stance::Fresh) => Stance::Fresh,
        }
    }
}

impl Stance {
    /// The picture's lean in degrees, and its tint.
    fn pose(self) -> (f32, Color) {
        let settling = |seconds: f32, rate: f32| libm::expf(-rate * seconds);
        let flash = |seconds, to| HURT.lerp(to, 1.0 - settling(seconds, 6.0));
        match self {
            Self::Fresh => (0.0, Color::WHITE),
            Self::Hurt { seconds, .. } => (
                -26.0 * settling(seconds, 4.5) * libm::sinf(seconds * 17.0),
                flash(seconds, Color::WHITE),
            ),
            Self::Down { seconds } => (
                FLAT_DEGREES * (seconds / FALL_SECONDS).min(1.0).powi(2),
                flash(seconds, Color::opaque(110, 110, 130)),
            ),
            Self::Rising { seconds } => {
                (FLAT_DEGREES * settling(seconds, 6.0) * libm::cosf(seconds * 11.0), Color::WHITE)
            }
        }
    }
}

impl ScriptTrait for Dummy {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let hit = Arena::hits_on(graph, context.handle).map(|hit| hit.damage).reduce(|a, b| a + b);
        let was_standing = self.damage().is_some();
        **self.state = self.next(hit, Arena::seconds_in(graph, context.dt));
        if self.damage().is_some() != was_standing {
            graph[context.handle]
                .try_get_scripts_mut::<Hitbox>()
                .for_each(|hitbox| *hitbox.active = !was_standing);
        }
        if let Some(picture) =
            graph.try_get_node_mut(*self.picture).ok().and_then(|node| node.cast_mut::<Rectangle>())
        {
            let (degrees, tint) = self.state.pose();
            picture.local_transform_mut().set_rotation(rotation(degrees));
            picture.set_color(tint);
        }
        Ok(())
    }
}
