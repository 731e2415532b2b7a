//! The handles by which a designer drags reach, bounds, spread and hit boxes in the editor.

use super::{
    Aim, Beam, BoltEnds, BulletPool, Hitbox, HitboxShape, Lightning, Pattern, Placement, Point,
    Weapon, direction, engine::*, heading, modifier::held, outlines, weapon::Mount, wrapped,
};

/// How far from its weapon the spread's handle lies, in units.
const SPREAD_RADIUS: f32 = 2.0;

/// One handle, of one field.
pub struct Grip {
    /// The node, and its script's place among that one's.
    pub script: (Handle<Node>, usize),
    /// The field's name.
    pub field: &'static str,
    /// Where the handle is.
    pub position: Point,
    /// That of the outline that it lies on.
    pub color: Color,
    /// What the field would be with the handle at the pointer.
    pub dragged: Box<dyn Reflect>,
}

/// The handles of the selected nodes' scripts, given the world point under the pointer.
pub fn grips(graph: &Graph, selected: &[Handle<Node>], pointer: Point) -> Vec<Grip> {
    let mut grips = Vec::new();
    for &node in selected {
        let Some(place) = Placement::of(graph, node) else { continue };
        for (index, script) in graph[node].scripts().enumerate() {
            let mut maker = Maker { script: (node, index), place, pointer, grips: &mut grips };
            script.cast().inspect(|hitbox| maker.hitbox(hitbox));
            script.cast().inspect(|pool| maker.pool(pool));
            script
                .cast()
                .zip(Mount::of(graph, node))
                .inspect(|(weapon, mount)| maker.weapon(weapon, mount));
            if let Some(beam) = script.cast::<Beam>() {
                maker.length(
                    beam,
                    "length",
                    place.origin,
                    place.vector(direction(0.0)) * *beam.length,
                );
            }
            if let Some(reach) = reach(script) {
                maker.length(script, "reach", place.origin, direction(-30.0) * reach);
            }
        }
    }
    grips
}

/// How far a script looks for targets, if it does.
pub(crate) fn reach(script: &fyrox::script::Script) -> Option<f32> {
    let weapon = script.cast::<Weapon>().filter(|weapon| *weapon.aim == Aim::NearestTarget);
    let bolt = script
        .cast::<Lightning>()
        .filter(|bolt| matches!(*bolt.ends, BoltEnds::NearestTarget | BoltEnds::Bullets));
    weapon.map(|weapon| *weapon.reach).or(bolt.map(|bolt| *bolt.reach))
}

struct Maker<'a> {
    script: (Handle<Node>, usize),
    place: Placement,
    pointer: Point,
    grips: &'a mut Vec<Grip>,
}

/// To the nearest pixel.
fn tidy(units: f32) -> f32 {
    (units * 100.0).round() / 100.0
}

impl Maker<'_> {
    fn add(&mut self, field: &'static str, position: Point, color: Color, dragged: impl Reflect) {
        self.grips.push(Grip {
            script: self.script,
            field,
            position,
            color,
            dragged: Box::new(dragged),
        });
    }

    fn length(&mut self, script: &dyn Reflect, field: &'static str, from: Point, arm: Point) {
        let color = if field == "radius" { outlines::HITBOX } else { outlines::REACH };
        self.add(field, from + arm, color, held(script, field, tidy((self.pointer - from).norm())));
    }

    /// One at a box's corner sizes it, and one in the middle of its top moves it.
    fn frame(
        &mut self,
        place: Placement,
        [centre, size]: [(&'static str, Point); 2],
        color: Color,
    ) {
        let (pointer, top) =
            (place.local_vector(self.pointer - place.origin), Point::y() * size.1.y / 2.0);
        self.add(centre.0, place.point(centre.1 + top), color, (pointer - top).map(tidy));
        let dragged = (pointer - centre.1).map(|half| tidy(half.abs() * 2.0).max(0.01));
        self.add(size.0, place.point(centre.1 - size.1 / 2.0), color, dragged);
    }

    fn hitbox(&mut self, hitbox: &Hitbox) {
        let is_round = *hitbox.shape == HitboxShape::Circle;
        let size = if is_round { Point::repeat(*hitbox.radius * 2.0) } else { *hitbox.size };
        self.frame(self.place, [("offset", *hitbox.offset), ("size", size)], outlines::HITBOX);
        if is_round {
            self.grips.pop();
            self.length(
                hitbox,
                "radius",
                self.place.point(*hitbox.offset),
                direction(-45.0) * *hitbox.radius,
            );
        }
    }

    fn pool(&mut self, pool: &BulletPool) {
        let fields = [("bounds_centre", *pool.bounds_centre), ("bounds_size", *pool.bounds_size)];
        self.frame(Placement::WORLD, fields, outlines::BOUNDS);
    }

    fn weapon(&mut self, weapon: &Weapon, mount: &Mount) {
        let facing = mount.world_degrees(*weapon.facing_degrees);
        let aside = wrapped(heading(self.pointer - mount.origin) - facing).abs();
        let at = |degrees: f32, radius: f32| mount.origin + direction(facing + degrees) * radius;
        let limit = at(*weapon.aim_limit_degrees, outlines::LIMITS_RADIUS);
        self.add("aim_limit_degrees", limit, outlines::LIMITS, aside.round());
        let gaps = weapon.bullets_per_volley.saturating_sub(1) as f32 / 2.0;
        if *weapon.pattern == Pattern::Fan && gaps > 0.0 && weapon.bulletml.is_none() {
            let outermost = at(*weapon.spread_degrees * gaps, SPREAD_RADIUS);
            self.add(
                "spread_degrees",
                outermost,
                outlines::PATHS,
                (aside / gaps * 10.0).round() / 10.0,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn a_handle_that_is_dragged_ends_as_near_the_pointer_as_it_can(x in -3.0f32..3.0, y in 0.2f32..3.0) {
            let (mut graph, mut weapon, mut hitbox) = (Graph::new(), Weapon::default(), Hitbox::default());
            (*weapon.aim, *hitbox.shape) = (Aim::NearestTarget, HitboxShape::Box);
            let base = BaseBuilder::new().with_script(weapon).with_script(hitbox);
            let base = base.with_script(Hitbox::default()).with_script(BulletPool::default());
            let node = PivotBuilder::new(base.with_script(Beam::default())).build(&mut graph).to_base();
            let (pointer, count) = (Point::new(x, y), grips(&graph, &[node], Point::zeros()).len());
            prop_assert_eq!(count, 10);
            for index in 0..count {
                let Grip { script, field, dragged, .. } = grips(&graph, &[node], pointer).remove(index);
                let script: &mut dyn Reflect = graph[node].script_mut(script.1).unwrap();
                script.set_field_by_path(field, dragged, &mut |old| assert!(old.is_ok()));
                // Left where it now is, it changes nothing more.
                let position = grips(&graph, &[node], pointer)[index].position;
                let [once, twice] = [pointer, position].map(|at| format!("{:.1?}", grips(&graph, &[node], at)[index].dragged));
                prop_assert_eq!(once, twice, "{}", field);
            }
        }
    }
}
