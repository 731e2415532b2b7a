//! Monsters in the scene: bringing them on, stepping them in the order that they came, and taking
//! them off.

use super::{
    Battle, Cue, Monster, Source, Stat, Weather,
    foe::{Doings, Foe, traits},
    step::MOST_MONSTERS,
};
use crate::kit::{
    Arena, Command, FIELD_SIZE, Hitbox, HitboxShape, Placement, Point, Weapon, chance, direction,
    engine::*,
};
use fyrox::{
    resource::model::{ModelResource, ModelResourceExtension},
    scene::dim2::rectangle::Rectangle,
};

const GALE_SPEED: f32 = 1.25;

/// Where things are along the field, as gaps from the wall.
#[derive(Clone, Copy)]
struct Ground {
    wall: Point,
    /// The right edge of the field.
    edge: f32,
    moat: (f32, f32),
    far_y: f32,
    near_y: f32,
}

impl Battle {
    fn survey(&self, graph: &Graph) -> Option<Ground> {
        let wall = Point::new(Placement::of(graph, *self.wall)?.origin.x, 0.0);
        let gap = |point: Point| (point - wall).dot(&direction(0.0));
        let moat = Placement::of(graph, *self.moat).map_or((0.0, 0.0), |moat| {
            let half = graph[*self.moat].local_transform().scale().x.abs() / 2.0;
            (gap(moat.origin) - half, gap(moat.origin) + half)
        });
        let edge = gap(direction(0.0) * FIELD_SIZE.x / 2.0);
        Some(Ground { wall, edge, moat, far_y: self.ground.x, near_y: self.ground.y })
    }

    /// Brings on a monster at a gap from the wall, or else from beyond the field's edge.
    pub(super) fn spawn(
        &mut self,
        scene: &mut Scene,
        prefab: &ModelResource,
        (gap, lane): (Option<f32>, f32),
        toughness: f32,
        bounty: f32,
    ) -> Option<()> {
        let health = Monster::in_prefab(prefab, |monster| *monster.health)? * toughness;
        let ground = self.survey(&scene.graph).filter(|_| self.state.foes.len() < MOST_MONSTERS)?;
        let mut chance = Arena::of(&scene.graph)?.chance(b"born", self.state.foes.len() as u32);
        let node = prefab.instantiate(scene);
        let picture = scene.graph[node].cast::<Rectangle>();
        let half_width = scene.graph[node].local_transform().scale().x.abs() / 2.0;
        let mut foe = Foe {
            node: node.into(),
            gap: gap.unwrap_or(ground.edge + half_width * 0.7),
            lane,
            shyness: chance::between(&mut chance, 0.0, 0.3),
            walked: chance::between(&mut chance, 0.0, 10.0),
            health,
            full_health: health,
            toughness,
            bounty,
            first_frame_x: picture.map_or(0.0, |picture| picture.uv_rect().position.x),
            ..Foe::default()
        };
        place(&mut foe, &mut scene.graph, ground, 0.0);
        self.state.foes.push(foe);
        Some(())
    }

    pub(super) fn step_horde(&mut self, scene: &mut Scene, seconds: f32) -> Option<()> {
        let ground = self.survey(&scene.graph)?;
        let wind = if self.weather() == Weather::Gale { GALE_SPEED } else { 1.0 };
        let moat_slows = (self.stat(Stat::Moat) / 100.0).min(0.95);
        for index in 0..self.state.foes.len() {
            let state = &mut *self.state;
            let foe = &mut state.foes[index];
            if foe.poisoned > 0.0 {
                foe.hurt(foe.poison * seconds, Source::Poison, &mut state.tally);
            }
            let Some(monster) =
                script::<Monster>(&scene.graph, foe.node.into()).filter(|_| foe.is_alive())
            else {
                foe.health = 0.0;
                continue;
            };
            let wading =
                !foe.is(traits::FLIES) && (ground.moat.0..ground.moat.1).contains(&foe.gap);
            let slowed = if wading { moat_slows } else { 0.0 };
            state.tally.moat_seconds += slowed * seconds;
            state.tally.frozen_seconds += foe.frozen.min(seconds);
            let doings = foe.act(monster, seconds, wind * (1.0 - slowed), ground.edge);
            foe.gap = foe.gap.min(ground.edge + 2.0);
            let monster = (doings != Doings::default()).then(|| monster.clone());
            place(foe, &mut scene.graph, ground, seconds);
            if let Some(monster) = monster {
                self.carry_out(scene, index, &monster, &doings);
            }
        }
        self.clear_the_dead(scene, seconds)
    }

    fn carry_out(&mut self, scene: &mut Scene, index: usize, monster: &Monster, doings: &Doings) {
        let (foe, special) = (self.state.foes[index], &monster.special);
        if doings.blow {
            self.hurt_wall(*monster.blow, foe.centre - direction(0.0) * foe.gap);
        }
        if let Some(weapon) = script_mut::<Weapon>(&mut scene.graph, *special.weapon) {
            *weapon.bullets_per_volley += 2 * doings.new_phases;
            if doings.special {
                [Command::Press, Command::Release]
                    .into_iter()
                    .for_each(|command| weapon.obey(command));
            }
        }
        if doings.new_phases > 0 {
            self.cue(Cue::Roar { centre: foe.centre, radius: foe.radius });
        }
        if doings.warning && foe.is(traits::BOSS) {
            self.cue(Cue::Warning(foe.centre));
        }
        if doings.special && *special.heals == 0.0 {
            self.cue(Cue::Throw(foe.centre));
        }
        if doings.special {
            self.brood(scene, &foe, &special.summons, *special.summoned * (foe.phase + 1));
        }
        if doings.special && *special.heals > 0.0 {
            let patients = self
                .state
                .foes
                .iter_mut()
                .filter(|other| other.node != foe.node && !other.is(traits::BOSS));
            for other in patients.filter(|other| other.is_within(foe.centre, *special.heal_reach)) {
                other.health =
                    (other.health + other.full_health * *special.heals).min(other.full_health);
            }
            self.cue(Cue::Heal { centre: foe.centre, radius: *special.heal_reach });
        }
    }

    /// Brings on some monsters round another. They drop no gold.
    fn brood(
        &mut self,
        scene: &mut Scene,
        parent: &Foe,
        prefab: &Option<ModelResource>,
        count: u32,
    ) -> Option<()> {
        let (prefab, mut chance) = (
            prefab.as_ref()?,
            Arena::of(&scene.graph)?.chance(b"eggs", self.state.foes.len() as u32),
        );
        for _ in 0..count {
            let mut stray = || chance::either_way(&mut chance, parent.radius + 0.2);
            let (gap, lane) = (
                (parent.gap + stray()).max(0.3),
                (parent.lane + stray()).min(self.ground.x).max(self.ground.y),
            );
            self.spawn(scene, prefab, (Some(gap), lane), parent.toughness, 0.0);
        }
        Some(())
    }

    /// Pays for each monster that has just died, and lets the dead topple and go.
    pub(super) fn clear_the_dead(&mut self, scene: &mut Scene, seconds: f32) -> Option<()> {
        let ground = self.survey(&scene.graph)?;
        for index in 0..self.state.foes.len() {
            let foe = self.state.foes[index];
            if foe.is_alive() {
                continue;
            }
            if foe.dead_for == 0.0 {
                self.state.tally.kills += 1;
                self.state.tally.gold += foe.bounty;
                let Foe { centre, radius, bounty: gold, .. } = foe;
                self.cue(Cue::Death { centre, radius, boss: foe.is(traits::BOSS), gold });
                script_mut::<Hitbox>(&mut scene.graph, foe.node.into())
                    .into_iter()
                    .for_each(|hitbox| *hitbox.active = false);
                let young = script::<Monster>(&scene.graph, foe.node.into())
                    .map(|monster| ((*monster.splits_into).clone(), *monster.splits));
                young.map(|(prefab, count)| self.brood(scene, &foe, &prefab, count));
            }
            self.state.foes[index].dead_for += seconds;
            place(&mut self.state.foes[index], &mut scene.graph, ground, seconds);
        }
        self.state.foes.retain(|foe| {
            let node: Handle<Node> = foe.node.into();
            if foe.gone() == 1.0 && scene.graph.is_valid_handle(node) {
                scene.graph.remove_node(node);
            }
            foe.gone() < 1.0
        });
        Some(())
    }
}

/// Moves a foe's node to match it, and notes what the rest of the battle needs of that node.
fn place(foe: &mut Foe, graph: &mut Graph, ground: Ground, seconds: f32) -> Option<()> {
    let node = graph.try_get_node_mut(foe.node.into()).ok()?;
    let (monster, hitbox) = (node.try_get_script::<Monster>()?, node.try_get_script::<Hitbox>()?);
    let swerve =
        if *monster.weave > 0.0 { libm::sinf(foe.walked * 1.7) * *monster.weave } else { 0.0 };
    let feet = (foe.lane + swerve).max(ground.near_y).min(ground.far_y + *monster.weave);
    let position = ground.wall + direction(0.0) * foe.gap + Point::y() * (feet + *monster.feet);

    let centre = position + *hitbox.offset;
    foe.velocity = if seconds > 0.0 { (centre - foe.centre) / seconds } else { Point::zeros() };
    foe.radius = if *hitbox.shape == HitboxShape::Circle {
        *hitbox.radius
    } else {
        hitbox.size.mean() / 2.0
    };
    (foe.centre, foe.weight) = (centre, *monster.weight);
    foe.traits = [
        (*monster.flies, traits::FLIES),
        (*monster.shielded, traits::SHIELDED),
        (*monster.eats_lightning, traits::EATS_LIGHTNING),
        (*monster.phases > 1, traits::BOSS),
        (*monster.special.every_seconds > 0.0, traits::CUNNING),
    ]
    .into_iter()
    .fold(0, |all, (has, bit)| if has { all | bit } else { all });

    foe.feet = feet;
    // The depth is the Spectacle's to choose.
    let depth = node.local_transform().position().z;
    node.local_transform_mut().set_position(position.push(depth));
    Some(())
}
