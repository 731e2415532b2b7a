//! Where bullets are kept: one array a quantity, and a bit a slot.
//!
//! A bullet stays in its slot and the lowest idle slot is used first, so the arrays are also the
//! draw buffers, and only their used start is ever walked.

use super::{BulletEvent, EventKind};
use crate::{BulletId, Packed, Point, TargetId, engine::*, targets::each_bit};
use bytemuck::{Pod, Zeroable};

/// Slots in a block, which is the bits in one word.
pub const BLOCK: usize = 64;

/// The x of an idle slot: so far away that the GPU drops its quad.
const PARKED: f32 = 1e20;

/// What the shader reads besides motion.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Look {
    pub tint: Color,
    pub frame: f32,
    pub stretch: Point,
}

/// What a hit reports.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Payload {
    pub serial: u32,
    pub damage: f32,
    /// The moment at which it was fired.
    pub born: Moment,
}

/// A time on a pool's clock, which goes round in 18 hours.
pub type Moment = u32;

pub const MOMENTS_A_SECOND: f32 = 65_536.0;

/// What few bullets have.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Extra {
    pub tag: u32,
    /// One more than its team, or 0 for its pool's.
    pub team: u32,
    /// Its name as a target, and the damage that it has taken as one.
    pub target: TargetId,
    pub wounds: f32,
}

/// What has happened in one flight. A new flight replaces the whole record.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Record {
    pub pierced: u16,
    pub bounced: u16,
    /// The target that it last bounced off, or was fired from within.
    pub rebound: TargetId,
    /// The target that it homes on, and where in the targets that was last seen.
    pub lock: TargetId,
    pub lock_index: u32,
}

/// The bullets of one pool. Every array is a whole number of blocks long.
#[derive(Default, Visit)]
pub struct Slots {
    pub x: Packed<f32>,
    pub y: Packed<f32>,
    pub velocity_x: Packed<f32>,
    pub velocity_y: Packed<f32>,
    pub looks: Packed<Look>,
    /// Until two bullets differ, every slot has the first one's look and a shot writes none. Then
    /// a tick touches two fifths less memory, which tells in a large pool.
    looks_differ: bool,
    pub payloads: Packed<Payload>,
    /// Empty until the pool pierces, bounces or homes.
    pub records: Packed<Record>,
    /// Empty until a bullet needs one.
    extras: Packed<Extra>,
    /// Whether any bullet has been given a team of its own.
    pub teams_differ: bool,
    /// The end of the step under way, or of the last.
    pub now: Moment,
    /// A bit for each flying bullet.
    pub flying: Packed<u64>,
    /// A bit for each flying or loaded bullet.
    taken: Packed<u64>,
    /// `pierce_room` places a slot, for the targets that it has passed through.
    pierced: Packed<TargetId>,
    pierce_room: usize,
    capacity: usize,
    flying_count: usize,
    taken_count: usize,
    /// No block before this has an idle slot.
    first_open_block: usize,
    /// No block from this on has a taken slot.
    used_blocks: usize,
    /// The last of a loaded bullet and of a flying one. They count apart, so that neither looks
    /// nor a pause can change a flight's id.
    serials: [u32; 2],
    /// Flying bullets, newest first, as of the last time that this ran out.
    #[visit(skip)]
    by_age: Vec<BulletId>,
}

/// What the whole pool and a [`Chunk`] of it both say of a bullet. Each counts slots from its own first.
macro_rules! slot_methods {
    () => {
        #[inline]
        pub fn extra(&self, slot: usize) -> Extra {
            self.extras.get(slot).copied().unwrap_or_default()
        }

        #[inline]
        pub fn team(&self, slot: usize, pools_team: u32) -> u32 {
            self.extra(slot).team.checked_sub(1).unwrap_or(pools_team)
        }

        #[inline]
        pub fn age_seconds(&self, slot: usize) -> f32 {
            self.now.wrapping_sub(self.payloads[slot].born) as f32 / MOMENTS_A_SECOND
        }

        /// The slots of a block that are flying now.
        #[inline]
        pub fn flying_in(&self, block: usize) -> impl Iterator<Item = usize> + use<> {
            each_bit(self.flying[block]).map(move |bit| block * BLOCK + bit)
        }

        #[inline]
        pub fn position(&self, slot: usize) -> Point {
            Point::new(self.x[slot], self.y[slot])
        }

        #[inline]
        pub fn velocity(&self, slot: usize) -> Point {
            Point::new(self.velocity_x[slot], self.velocity_y[slot])
        }

        #[inline]
        pub fn set_position(&mut self, slot: usize, position: Point) {
            (self.x[slot], self.y[slot]) = (position.x, position.y);
        }

        #[inline]
        pub fn set_velocity(&mut self, slot: usize, velocity: Point) {
            (self.velocity_x[slot], self.velocity_y[slot]) = (velocity.x, velocity.y);
        }

        /// One that befalls a bullet as it is, at the end of a step.
        pub fn event(&self, kind: EventKind, slot: usize) -> BulletEvent {
            let motion = (self.position(slot), self.velocity(slot));
            BulletEvent::new(kind, self.id(slot), self.extra(slot).tag, motion)
        }
    };
}

mod chunk;
pub use chunk::{Chunk, Ended};

impl Slots {
    slot_methods!();

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn flying_count(&self) -> usize {
        self.flying_count
    }

    pub fn idle_count(&self) -> usize {
        self.capacity - self.taken_count
    }

    pub fn used_blocks(&self) -> usize {
        self.used_blocks
    }

    /// Sets the capacity. Bullets in slots beyond it are dropped.
    pub fn resize(&mut self, capacity: usize) {
        (capacity..self.capacity).for_each(|slot| self.release(slot));
        let blocks = capacity.div_ceil(BLOCK);
        let slots = blocks * BLOCK;
        self.x.resize(slots, PARKED);
        for numbers in [&mut self.y, &mut self.velocity_x, &mut self.velocity_y] {
            numbers.resize(slots, 0.0);
        }
        let look = self.looks.first().copied().unwrap_or_default();
        self.looks.resize(slots, look);
        self.payloads.resize(slots, Payload::default());
        if !self.records.is_empty() {
            self.records.resize(slots, Record::default());
        }
        if !self.extras.is_empty() {
            self.extras.resize(slots, Extra::default());
        }
        self.pierced.resize(slots * self.pierce_room, TargetId::default());
        self.flying.resize(blocks, 0);
        self.taken.resize(blocks, 0);
        self.used_blocks = self.used_blocks.min(blocks);
        self.capacity = capacity;
    }

    /// Gives each bullet a record, with room for this many pierced targets.
    pub fn keep_records(&mut self, targets: usize) {
        self.records.resize(self.payloads.len(), Record::default());
        if targets > self.pierce_room {
            let mut wider = vec![TargetId::default(); self.records.len() * targets];
            for (room, known) in
                wider.chunks_mut(targets).zip(self.pierced.chunks(self.pierce_room.max(1)))
            {
                room[..known.len()].copy_from_slice(known);
            }
            (*self.pierced, self.pierce_room) = (wider, targets);
        }
    }

    #[cold]
    pub fn extra_mut(&mut self, slot: usize) -> &mut Extra {
        self.extras.resize(self.payloads.len(), Extra::default());
        &mut self.extras[slot]
    }

    /// Puts a new bullet, flying or loaded, in the lowest idle slot, if there is one.
    #[inline(always)]
    pub fn take(
        &mut self,
        flying: bool,
        motion: (Point, Point),
        look: Look,
        damage: f32,
    ) -> Option<BulletId> {
        if self.idle_count() == 0 {
            return None;
        }
        while self.taken[self.first_open_block] == u64::MAX {
            self.first_open_block += 1;
        }
        let block = self.first_open_block;
        let bit = self.taken[block].trailing_ones();
        let slot = block * BLOCK + bit as usize;
        self.taken[block] |= 1 << bit;
        self.flying[block] |= u64::from(flying) << bit;
        self.taken_count += 1;
        self.flying_count += usize::from(flying);
        self.used_blocks = self.used_blocks.max(block + 1);
        self.set_look(slot, look);
        let serial = self.serials[usize::from(flying)].wrapping_add(1).max(1);
        self.serials[usize::from(flying)] = serial;
        self.set_position(slot, motion.0);
        self.set_velocity(slot, motion.1);
        self.payloads[slot] = Payload { serial, damage, born: self.now };
        if let Some(record) = self.records.get_mut(slot) {
            *record = Record::default();
        }
        if let Some(extra) = self.extras.get_mut(slot) {
            *extra = Extra::default();
        }
        Some(self.id(slot))
    }

    #[inline(always)]
    pub fn set_look(&mut self, slot: usize, look: Look) {
        if self.looks_differ {
            self.looks[slot] = look;
        } else if look != self.looks[0] {
            self.add_look(slot, look);
        }
    }

    /// The first look goes in every slot, and the second in its own.
    #[cold]
    fn add_look(&mut self, slot: usize, look: Look) {
        self.looks_differ = self.serials != [0; 2];
        if self.looks_differ { self.looks[slot] = look } else { self.looks.fill(look) }
    }

    /// Makes a slot idle, if it is not already.
    #[inline]
    pub fn release(&mut self, slot: usize) {
        let (block, bit) = (slot / BLOCK, 1 << (slot % BLOCK));
        self.taken_count -= usize::from(self.taken[block] & bit != 0);
        self.flying_count -= usize::from(self.flying[block] & bit != 0);
        self.taken[block] &= !bit;
        self.flying[block] &= !bit;
        self.first_open_block = self.first_open_block.min(block);
        self.x[slot] = PARKED;
    }

    /// Makes the bullet that has flown longest idle.
    pub fn release_oldest(&mut self) {
        while self.flying_count > 0 {
            if self.by_age.is_empty() {
                let mut by_age = std::mem::take(&mut self.by_age);
                by_age.extend(self.flying_slots().map(|slot| self.id(slot)));
                by_age.sort_unstable_by_key(|id| self.serials[1].wrapping_sub(id.serial));
                self.by_age = by_age;
            }
            if let Some(slot) = self.by_age.pop().and_then(|id| self.find(id, true)) {
                return self.release(slot);
            }
        }
    }

    /// Stops walking and drawing blocks at the end that have emptied.
    pub fn trim(&mut self) {
        let last = self.taken[..self.used_blocks].iter().rposition(|&bits| bits != 0);
        self.used_blocks = last.map_or(0, |block| block + 1);
    }

    /// The slot of a flying bullet, or of a loaded one, unless its id is stale.
    #[inline]
    pub fn find(&self, id: BulletId, flying: bool) -> Option<usize> {
        let slot = id.slot as usize;
        let is_set = |bits: &[u64]| bits[slot / BLOCK] >> (slot % BLOCK) & 1 == 1;
        let current = self.payloads.get(slot)?.serial == id.serial && is_set(&self.taken);
        (current && is_set(&self.flying) == flying).then_some(slot)
    }

    pub fn flying_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.used_blocks).flat_map(|block| self.flying_in(block))
    }

    /// Each flying or loaded slot, and whether it is flying.
    pub fn taken_slots(&self) -> impl Iterator<Item = (usize, bool)> {
        (0..self.used_blocks).flat_map(|block| {
            let flying = self.flying[block];
            each_bit(self.taken[block])
                .map(move |bit| (block * BLOCK + bit, flying >> bit & 1 == 1))
        })
    }

    #[inline]
    pub fn id(&self, slot: usize) -> BulletId {
        BulletId { slot: slot as u32, serial: self.payloads[slot].serial }
    }
}
