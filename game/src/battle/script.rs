//! The `Battle` script: what a designer sets, and what the screens can ask of it.

use super::{
    Cue, Deed, Order, Plan, School, Spell, Stat, Tally,
    archery::{Flight, Stuck},
    foe::{Foe, traits},
    spells::Blaze,
    waves::Arrival,
};
use crate::kit::{
    BulletPool, Command, Fault, Hit, Hitbox, Lightning, Packed, Point, Running, Settings, Weapon,
    check_link, engine::*,
};
use serde::{Deserialize, Serialize};

/// Runs the battle. Put it on the scene's root. Research multiplies the damage, rate and arrows
/// that are set on the bow, the spells and the tower.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7f4e2a86-b1d9-4c37-a05e-3c8b6d2f9e41")]
#[visit(optional)]
pub struct Battle {
    /// The number of the stage that the editor's Play button starts, with the research that a
    /// player would have by then.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub trial_stage: InheritableVariable<u32>,
    /// The node with the player's Weapon.
    pub bow: InheritableVariable<Handle<Node>>,
    /// The node with the Lightning that arcs from flying arrows.
    pub storm: InheritableVariable<Handle<Node>>,
    /// The node with the Hitbox that monsters' shots strike. Monsters walk up to its position.
    pub wall: InheritableVariable<Handle<Node>>,
    /// The node with the tower's Lightning. It is disabled until the tower is built.
    pub tower: InheritableVariable<Handle<Node>>,
    /// The Rectangle whose width slows monsters. It is disabled until the moat is dug.
    pub moat: InheritableVariable<Handle<Node>>,
    /// The node with the lightning Spell, and a Lightning that is the look of its bolt from the sky.
    pub lightning: InheritableVariable<Handle<Node>>,
    /// The node with the fire Spell.
    pub fire: InheritableVariable<Handle<Node>>,
    /// The node with the ice Spell.
    pub ice: InheritableVariable<Handle<Node>>,
    /// The node with a Lightning that is the look of a jump between arrows.
    pub jump: InheritableVariable<Handle<Node>>,
    /// The node with the BulletPool that draws stuck arrows.
    pub stuck_arrows: InheritableVariable<Handle<Node>>,
    /// The most mana points that can be held.
    #[reflect(min_value = 1.0, max_value = 10000.0, step = 5.0)]
    pub mana_limit: InheritableVariable<f32>,
    /// Seconds for which a stuck arrow stays and conducts.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub stuck_seconds: InheritableVariable<f32>,
    /// Units past the pointer at which an arrow that has hit nothing lands.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub overshoot: InheritableVariable<f32>,
    /// Times the damage that a critical hit does.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 0.25)]
    pub critical_factor: InheritableVariable<f32>,
    /// The world Y of the ground's far edge and of its near edge, in units.
    #[reflect(min_value = -100.0, max_value = 100.0, step = 0.1)]
    pub ground: InheritableVariable<Point>,
    #[reflect(hidden)]
    pub(super) state: Running<BattleState>,
}

/// Who gives the orders.
#[derive(Clone, Debug, Default)]
pub enum Commander {
    /// Whoever calls [`Battle::order`].
    #[default]
    Player,
    /// The bot, with the spells that it may use.
    Bot([bool; 3]),
    /// A recording.
    Replay(Vec<Order>),
}

/// How a battle stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Visit)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It goes on.
    #[default]
    Running,
    /// Every wave is slain.
    Won,
    /// The wall is down.
    Lost,
}

#[derive(Default, Visit)]
#[visit(optional)]
pub(super) struct BattleState {
    pub plan: Option<Plan>,
    pub tick: u32,
    pub outcome: Outcome,
    /// Of the tick in which the outcome was decided.
    pub final_hash: Option<u64>,
    /// Those before `obeyed` are the recording, and the rest are still to come.
    pub orders: Packed<Order>,
    pub obeyed: usize,
    pub takes_orders: bool,
    pub bot_spells: Option<[bool; 3]>,
    /// Kept through a pause, in which the arena forgets them.
    pub hits: Packed<Hit>,
    pub wall: f32,
    pub mana: f32,
    pub cooldowns: [f32; 3],
    /// Waves that have begun, and the seconds since the last did.
    pub waves_begun: u32,
    pub wave_seconds: f32,
    pub arrivals: Packed<Arrival>,
    pub foes: Packed<Foe>,
    pub aim: Point,
    pub flights: Packed<Flight>,
    pub stuck: Packed<Stuck>,
    pub blazes: Packed<Blaze>,
    #[visit(skip)]
    pub cues: Vec<Cue>,
    pub tally: Tally,
}

impl Default for Battle {
    fn default() -> Self {
        Self {
            trial_stage: 1.into(),
            bow: Default::default(),
            storm: Default::default(),
            wall: Default::default(),
            tower: Default::default(),
            moat: Default::default(),
            lightning: Default::default(),
            fire: Default::default(),
            ice: Default::default(),
            jump: Default::default(),
            stuck_arrows: Default::default(),
            mana_limit: 100.0.into(),
            stuck_seconds: 5.0.into(),
            overshoot: 0.9.into(),
            critical_factor: 2.5.into(),
            ground: Point::new(0.85, -2.75).into(),
            state: Default::default(),
        }
    }
}

impl Settings for Battle {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        check_link::<Weapon>(graph, "bow", *self.bow, "Weapon")?;
        check_link::<Hitbox>(graph, "wall", *self.wall, "Hitbox")?;
        for (field, node) in [
            ("storm", &self.storm),
            ("tower", &self.tower),
            ("lightning", &self.lightning),
            ("jump", &self.jump),
        ] {
            check_link::<Lightning>(graph, field, **node, "Lightning")?;
        }
        for (field, node) in
            [("lightning", &self.lightning), ("fire", &self.fire), ("ice", &self.ice)]
        {
            check_link::<Spell>(graph, field, **node, "Spell")?;
        }
        check_link::<BulletPool>(graph, "stuck_arrows", *self.stuck_arrows, "BulletPool")
    }
}

impl Battle {
    /// A scene's battle, if it is one.
    pub fn of(graph: &Graph) -> Option<&Self> {
        script(graph, graph.get_root())
    }

    /// A scene's battle, to give orders to.
    pub fn of_mut(graph: &mut Graph) -> Option<&mut Self> {
        script_mut(graph, graph.get_root())
    }

    /// Has a deed done in the next tick. A battle that the bot or a replay commands ignores it.
    pub fn order(&mut self, deed: Deed) {
        let state = &mut *self.state;
        if state.takes_orders && state.outcome == Outcome::Running {
            // Of the aims between two ticks only the last matters, so only it is recorded.
            let is_aim = |deed| matches!(deed, Some(Deed::Bow(Command::Aim(_))));
            if is_aim(Some(deed))
                && is_aim(state.orders[state.obeyed..].last().and_then(|order| order.deed()))
            {
                state.orders.pop();
            }
            state.orders.push(Order::new(state.tick, deed));
        }
    }

    /// The plan, once it has been started.
    pub fn plan(&self) -> Option<&Plan> {
        self.state.plan.as_ref()
    }

    /// The orders obeyed so far. With the plan, they are the whole battle.
    pub fn recording(&self) -> &[Order] {
        &self.state.orders[..self.state.obeyed]
    }

    /// Ticks fought. It stops when the outcome is decided.
    pub fn ticks(&self) -> u32 {
        self.state.tick
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    /// The running totals.
    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// The wall's health, and what it started with.
    pub fn wall(&self) -> (f32, f32) {
        (self.state.wall, self.stat(Stat::Wall))
    }

    /// Mana in hand.
    pub fn mana(&self) -> f32 {
        self.state.mana
    }

    /// The number, from 1, of the latest wave, and the seconds since it began.
    pub fn wave(&self) -> (u32, f32) {
        (self.state.waves_begun, self.state.wave_seconds)
    }

    /// Monsters alive.
    pub fn monsters(&self) -> usize {
        self.state.foes.iter().filter(|foe| foe.is_alive()).count()
    }

    /// The first living boss: its node, the fraction of its health left, and whether it is winding
    /// up an attack.
    pub fn boss(&self) -> Option<(Handle<Node>, f32, bool)> {
        let boss = self.state.foes.iter().find(|foe| foe.is_alive() && foe.is(traits::BOSS))?;
        Some((boss.node.into(), boss.health / boss.full_health, boss.warning > 0.0))
    }

    /// The seconds until a spell can be cast again.
    pub fn cooldown(&self, school: School) -> f32 {
        self.state.cooldowns[school as usize]
    }

    pub(super) fn stat(&self, stat: Stat) -> f32 {
        self.plan().map_or(0.0, |plan| plan.loadout[stat])
    }
}
