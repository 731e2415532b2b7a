//! The `Battle` script: what a designer sets, and what the screens can ask of it.

use super::{
    Action, Commander, Enemy, Event, Kind, Order, Outcome, Patch, Plan, Record, SpellLinks,
    SpellStatus, Stat, Tally, fingerprint::fingerprint, nodes::Fight,
};
use crate::{
    carry::ByName,
    kit::{
        Arena, BulletPool, Cause, Fault, Hitbox, Lightning, Point, Running, Settings, Weapon,
        check_link, engine::*,
    },
};

/// What is wrong with a scene that should be a battle and is not one.
pub const NO_BATTLE: &str = "its root has no Battle script";

/// Runs the battle. Put it on the scene's root. Research, the bow and the weather modify the
/// numbers that are set here, and on the bow, the spells and the tower.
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
    /// The node with a Lightning that is the look of a bolt from the sky.
    pub lightning: InheritableVariable<Handle<Node>>,
    /// The nodes that hold the spells' costs and sizes.
    pub spells: SpellLinks,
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
    /// Apart from the rest, so that a battle whose state new code cannot read can be fought again.
    #[reflect(hidden)]
    record: Running<ByName<Record>>,
    #[reflect(hidden)]
    fight: Running<Fight>,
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
            spells: Default::default(),
            jump: Default::default(),
            stuck_arrows: Default::default(),
            mana_limit: 100.0.into(),
            stuck_seconds: 5.0.into(),
            overshoot: 0.9.into(),
            critical_factor: 2.5.into(),
            ground: Point::new(0.85, -2.75).into(),
            record: Default::default(),
            fight: Default::default(),
        }
    }
}

impl Settings for Battle {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        check_link::<Weapon>(graph, "bow", *self.bow, "Weapon")?;
        check_link::<Hitbox>(graph, "wall", *self.wall, "Hitbox")?;
        let bolts = [
            ("storm", &self.storm),
            ("tower", &self.tower),
            ("lightning", &self.lightning),
            ("jump", &self.jump),
        ];
        for (field, node) in bolts {
            check_link::<Lightning>(graph, field, **node, "Lightning")?;
        }
        self.spells.check(graph)?;
        check_link::<BulletPool>(graph, "stuck_arrows", *self.stuck_arrows, "BulletPool")?;
        match self.arrows(graph).is_some_and(|arrows| arrows == *self.stuck_arrows) {
            true => Err(Fault::new(
                "stuck_arrows",
                Cause::Rule("is the bow's own pool; choose another".to_owned()),
            )),
            false => Ok(()),
        }
    }
}

impl ScriptTrait for Battle {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let seconds = Arena::seconds_in(&context.scene.graph, context.dt);
        // The fight reads the settings, which a copy has without the running state.
        let settings = self.clone();
        self.fight.tick(&settings, &mut self.record, context.scene, seconds);
        Ok(())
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

    /// Starts the battle of a scene that has just been opened.
    pub fn start(graph: &mut Graph, plan: Plan, commander: Commander) -> Result<(), String> {
        let started = lend(graph, graph.get_root(), |battle: &mut Self, graph| {
            **battle.record = Record::new(commander, fingerprint(&plan, battle, graph));
            *battle.fight = Fight::new(plan, battle, graph);
        });
        started.ok_or_else(|| format!("{}: {NO_BATTLE}", graph[graph.get_root()].tag()))
    }

    /// Has an action done in the next tick. A battle that the bot or a replay commands ignores it.
    pub fn order(&mut self, action: Action) {
        if self.outcome() == Outcome::Running {
            self.record.take_from_player(action);
        }
    }

    /// The plan, once it has been started.
    pub fn plan(&self) -> Option<&Plan> {
        self.fight.plan.as_ref()
    }

    /// Its clock and its orders.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The same, to change who is in command.
    pub fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// The orders obeyed so far. With the plan, they are the whole battle.
    pub fn recording(&self) -> &[Order] {
        self.record.obeyed()
    }

    /// Ten for each monster slain, and for each hundredth of the wall that stands.
    pub fn score(&self) -> u32 {
        self.fight.parts.score()
    }

    /// That, at the end of each second so far.
    pub fn scores(&self) -> &[u32] {
        &self.record.scores
    }

    /// The world point that the bow was last aimed at.
    pub fn pointer(&self) -> Point {
        self.fight.parts.arrows.aim
    }

    /// Names the rules that it is fought under.
    pub fn rules(&self) -> &str {
        &self.record.rules
    }

    /// Notes that its code or settings have changed under it, so that no rules are its own.
    pub fn note_live_edit(&mut self) {
        "edited".clone_into(&mut self.record.rules);
    }

    /// Ticks fought. It stops when the outcome is decided.
    pub fn ticks(&self) -> u32 {
        self.record.ticks
    }

    /// Covers the state that decides the battle. It stays as it was when the outcome was decided.
    pub fn hash(&self, graph: &Graph) -> u64 {
        self.fight.hash(self, self.ticks(), graph)
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.fight.events)
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        self.fight.parts.outcome
    }

    /// The running totals.
    pub fn tally(&self) -> &Tally {
        &self.fight.parts.tally
    }

    /// A number as it is in play.
    pub fn stat(&self, stat: Stat) -> f32 {
        self.fight.stats.get(stat)
    }

    /// The wall's health, and what it started with.
    pub fn wall(&self) -> (f32, f32) {
        (self.fight.parts.wall.health, self.fight.parts.wall.full_health)
    }

    /// Mana in hand.
    pub fn mana(&self) -> f32 {
        self.fight.parts.spells.mana
    }

    /// The number, from 1, of the latest wave, and the seconds since it began.
    pub fn wave(&self) -> (u32, f32) {
        (self.fight.parts.waves.begun, self.fight.parts.waves.seconds)
    }

    /// Monsters alive.
    pub fn monsters(&self) -> usize {
        self.fight.parts.horde.living().count()
    }

    /// Each monster on the field, the dying too, with its kind and its node.
    pub fn crowd(&self) -> impl Iterator<Item = (&Enemy, &Kind, Handle<Node>)> {
        let Fight { parts, kinds, bodies, .. } = &*self.fight;
        parts
            .horde
            .enemies
            .iter()
            .filter_map(|enemy| Some((enemy, kinds.get(enemy.kind)?, bodies.node(enemy.id)?)))
    }

    /// The first living boss, and its node.
    pub fn boss(&self) -> Option<(&Enemy, Handle<Node>)> {
        let boss = self.fight.parts.horde.living().find(|enemy| enemy.traits.boss)?;
        Some((boss, self.fight.bodies.node(boss.id)?))
    }

    /// The fires and the puddles.
    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.fight.parts.patches.0.iter()
    }

    /// How one of the plan's spells stands, if the defender knows it.
    pub fn spell(&self, spell: usize) -> Option<SpellStatus> {
        self.fight.parts.spells.status(spell, self.plan()?, &self.fight.stats)
    }

    /// The jumps, as pairs of points, that lightning struck at a point would make now.
    pub fn conduction_from(&self, point: Point) -> impl Iterator<Item = [Point; 2]> {
        let jumps = self.fight.parts.conduction_from(point, u32::MAX, &self.fight.stats);
        jumps.into_iter().map(|jump| [jump.from, jump.to])
    }

    /// The node of the bow's pool.
    pub fn arrows(&self, graph: &Graph) -> Option<Handle<Node>> {
        script::<Weapon>(graph, *self.bow).map(|bow| *bow.pool)
    }
}
