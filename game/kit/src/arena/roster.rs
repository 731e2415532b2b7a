//! The kit scripts of a scene, in the order that they started.
//!
//! That order, never the order of node handles, decides ties, so a battle repeats exactly.

use super::Arena;
use crate::{
    Beam, BulletPool, Fault, Hitbox, Lightning, Packed, PackedNode, Placement, Settings, Weapon,
    engine::*, fault::Passed,
};
use bytemuck::{Pod, Zeroable};
use fyrox::core::log::Log;
use std::cell::Cell;

/// A script that the arena steps.
pub trait Member: ScriptTrait + Settings + Default + Clone + PartialEq {
    /// Its number among scripts of its kind, from 1; zero until it has joined.
    fn serial(&self) -> u32;
    /// Its kind's roster.
    fn roster(rosters: &Rosters) -> &Roster<Self>;
}

macro_rules! members {
    ($($field:ident: $script:ty),*) => {
        #[derive(Default, Visit)]
        #[visit(optional)]
        pub struct Rosters {
            $(pub $field: Roster<$script>),*
        }

        impl Rosters {
            /// Gives each script of a copy of a graph its original's settings, and enlists it.
            pub fn follow(&mut self, original: &Graph, copy: &mut Graph) {
                for (handle, node) in copy.pair_iter_mut().filter(|(_, node)| node.has_scripts_assigned()) {
                    let Ok(original) = original.try_get_node(handle) else { continue };
                    $(
                        for (own, settings) in node.try_get_scripts_mut::<$script>().zip(original.try_get_scripts::<$script>()) {
                            own.state = std::mem::replace(own, settings.clone()).state;
                            self.$field.enlist(handle, &mut own.state.serial);
                        }
                    )*
                }
            }
        }

        $(
            impl Member for $script {
                #[inline]
                fn serial(&self) -> u32 {
                    self.state.serial
                }

                fn roster(rosters: &Rosters) -> &Roster<Self> {
                    &rosters.$field
                }
            }

            impl ScriptTrait for $script {
                fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
                    if let Some(arena) = Arena::join(&mut context.scene.graph) {
                        arena.state.rosters.$field.enlist(context.handle, &mut self.state.serial);
                    }
                    Ok(())
                }
            }
        )*
    };
}

members!(hitboxes: Hitbox, pools: BulletPool, weapons: Weapon, beams: Beam, lightning: Lightning);

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Entry {
    node: PackedNode,
    serial: u32,
    /// These two are 0 or 1.
    working: u16,
    faulty: u16,
}

/// The scripts of one kind.
#[derive(Default)]
pub struct Roster<T> {
    entries: Packed<Entry>,
    last_serial: u32,
    /// One for each entry.
    passed: Vec<Passed<T>>,
    /// It stands in for a script that is lent.
    spare: Cell<Option<Box<T>>>,
}

impl<T> Visit for Roster<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        self.last_serial.visit("LastSerial", &mut region)?;
        self.entries.visit("Entries", &mut region)
    }
}

#[inline]
fn find<T: Member>(node: &Node, serial: u32) -> Option<&T> {
    node.try_get_scripts::<T>().find(|script| script.serial() == serial)
}

#[inline]
fn find_mut<'a, T: Member>(graph: &'a mut Graph, entry: &Entry) -> Option<&'a mut T> {
    let node = graph.try_get_node_mut(entry.node.into()).ok()?;
    node.try_get_scripts_mut::<T>().find(|script| script.serial() == entry.serial)
}

/// Logs a script's fault once each time that it goes bad. Says whether it is bad.
#[inline]
pub fn report(fault: Option<Fault>, script: &dyn Reflect, node: &Node, was_faulty: bool) -> bool {
    if let Some(fault) = fault.as_ref().filter(|_| !was_faulty) {
        Log::err(fault.describe(node, script));
    }
    fault.is_some()
}

impl<T: Member> Roster<T> {
    /// Adds a script, unless it is there already: `on_start` runs again after each hot reload.
    fn enlist(&mut self, node: Handle<Node>, serial: &mut u32) {
        let known = self.entries.binary_search_by_key(serial, |entry| entry.serial);
        if !known.is_ok_and(|index| self.entries[index].node == node.into()) {
            self.last_serial += 1;
            *serial = self.last_serial;
            self.entries.push(Entry { node: node.into(), serial: *serial, working: 0, faulty: 0 });
        }
    }

    /// Drops scripts that have gone, and sets aside those that are disabled or badly set.
    pub fn call(&mut self, graph: &Graph) {
        self.passed.resize_with(self.entries.len(), Passed::default);
        let (mut read, mut kept) = (0, 0);
        self.entries.retain_mut(|entry| {
            read += 1;
            let Ok(node) = graph.try_get_node(entry.node.into()) else { return false };
            let Some(script) = find::<T>(node, entry.serial) else { return false };
            let enabled = node.is_globally_enabled() && node.is_enabled();
            if kept != read - 1 {
                self.passed.swap(kept, read - 1);
            }
            let fault = enabled.then(|| self.passed[kept].check(script, graph).err()).flatten();
            let faulty = report(fault, script, node, entry.faulty == 1);
            kept += 1;
            (entry.working, entry.faulty) = (u16::from(enabled && !faulty), u16::from(faulty));
            true
        });
    }

    /// Lends each working script, with its node.
    #[inline]
    pub fn each_alone(&self, graph: &mut Graph, mut step: impl FnMut(&mut T, Handle<Node>)) {
        for entry in self.entries.iter().filter(|entry| entry.working == 1) {
            if let Some(script) = find_mut(graph, entry) {
                step(script, entry.node.into());
            }
        }
    }

    /// Whether a node has a working script.
    pub fn has(&self, node: PackedNode) -> bool {
        self.entries.iter().any(|entry| entry.working == 1 && entry.node == node)
    }

    /// Lends each script that is disabled or badly set.
    pub fn each_resting(&self, graph: &mut Graph, mut step: impl FnMut(&mut T)) {
        for entry in self.entries.iter().filter(|entry| entry.working == 0) {
            find_mut(graph, entry).map(&mut step);
        }
    }

    /// Lends each working script, with its node's placement.
    #[inline]
    pub fn each_placed(
        &self,
        graph: &mut Graph,
        mut step: impl FnMut(&mut T, Handle<Node>, Option<Placement>),
    ) {
        for entry in self.entries.iter().filter(|entry| entry.working == 1) {
            let placement = Placement::of(graph, entry.node.into());
            if let Some(script) = find_mut(graph, entry) {
                step(script, entry.node.into(), placement);
            }
        }
    }

    /// Lends each working script together with the rest of the graph.
    #[inline]
    pub fn each(&self, graph: &mut Graph, mut step: impl FnMut(&mut T, Handle<Node>, &mut Graph)) {
        let mut spare = self.spare.take();
        for entry in self.entries.iter().filter(|entry| entry.working == 1) {
            let spare = spare.get_or_insert_default();
            let (node, is_it) = (entry.node.into(), |script: &T| script.serial() == entry.serial);
            lend_which(graph, node, is_it, &mut **spare, |script, graph| step(script, node, graph));
        }
        self.spare.set(spare);
    }

    /// Each working script and its node.
    pub fn working<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = (&'a Node, &'a T)> {
        self.entries.iter().filter(|entry| entry.working == 1).filter_map(|entry| {
            let node = graph.try_get_node(entry.node.into()).ok()?;
            Some((node, find(node, entry.serial)?))
        })
    }
}
