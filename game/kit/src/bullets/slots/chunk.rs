//! A run of whole blocks of a pool's slots, lent to one thread for a flight.

use super::*;

/// Slots that can move and end, but not begin.
pub struct Chunk<'a> {
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub velocity_x: &'a mut [f32],
    pub velocity_y: &'a mut [f32],
    pub records: &'a mut [Record],
    pub flying: &'a mut [u64],
    taken: &'a mut [u64],
    pierced: &'a mut [TargetId],
    pierce_room: usize,
    pub payloads: &'a [Payload],
    extras: &'a [Extra],
    pub teams_differ: bool,
    now: Moment,
    /// Its first slot's number in the pool.
    pub first: usize,
    /// The pool must be [told of these](Slots::note_ended).
    pub ended: Ended,
}

/// The flights that have ended in a chunk.
#[derive(Clone, Copy)]
pub struct Ended {
    count: usize,
    first_block: usize,
}

/// Cuts up to some items from the start of a list.
fn cut<'a, T>(list: &mut &'a mut [T], most: usize) -> &'a mut [T] {
    list.split_off_mut(..most.min(list.len())).unwrap_or_default()
}

impl Slots {
    /// All that are in use, in chunks of some blocks.
    #[inline]
    pub fn chunks(&mut self, blocks: usize) -> impl Iterator<Item = Chunk<'_>> {
        let Self { pierce_room, teams_differ, now, used_blocks, .. } = *self;
        let (mut x, mut y) = (&mut self.x[..], &mut self.y[..]);
        let (mut velocity_x, mut velocity_y) = (&mut self.velocity_x[..], &mut self.velocity_y[..]);
        let (mut records, mut pierced) = (&mut self.records[..], &mut self.pierced[..]);
        let (mut flying, mut taken) = (&mut self.flying[..used_blocks], &mut self.taken[..]);
        let (payloads, extras, slots) = (&self.payloads[..], &self.extras[..], blocks * BLOCK);
        (0..used_blocks * BLOCK).step_by(slots).map(move |first| Chunk {
            x: cut(&mut x, slots),
            y: cut(&mut y, slots),
            velocity_x: cut(&mut velocity_x, slots),
            velocity_y: cut(&mut velocity_y, slots),
            records: cut(&mut records, slots),
            flying: cut(&mut flying, blocks),
            taken: cut(&mut taken, blocks),
            pierced: cut(&mut pierced, slots * pierce_room),
            pierce_room,
            payloads: &payloads[first..],
            extras: extras.get(first..).unwrap_or_default(),
            teams_differ,
            now,
            first,
            ended: Ended { count: 0, first_block: usize::MAX },
        })
    }

    pub fn note_ended(&mut self, Ended { count, first_block }: Ended) {
        (self.taken_count, self.flying_count) =
            (self.taken_count - count, self.flying_count - count);
        self.first_open_block = self.first_open_block.min(first_block);
    }
}

impl Chunk<'_> {
    slot_methods!();

    #[inline]
    pub fn id(&self, slot: usize) -> BulletId {
        BulletId { slot: (self.first + slot) as u32, serial: self.payloads[slot].serial }
    }

    pub fn has_extras(&self) -> bool {
        !self.extras.is_empty()
    }

    #[inline]
    pub fn is_flying(&self, slot: usize) -> bool {
        self.flying[slot / BLOCK] >> (slot % BLOCK) & 1 == 1
    }

    #[inline]
    pub fn record(&self, slot: usize) -> Record {
        self.records.get(slot).copied().unwrap_or_default()
    }

    /// A bullet's age in seconds at a recent moment; 0 if that was before it was fired.
    #[inline]
    pub fn age_at(&self, slot: usize, moment: Moment) -> f32 {
        let age = self.now.wrapping_sub(self.payloads[slot].born);
        age.saturating_sub(self.now.wrapping_sub(moment)) as f32 / MOMENTS_A_SECOND
    }

    /// The targets that a bullet has passed through.
    #[inline]
    pub fn pierced(&self, slot: usize) -> &[TargetId] {
        &self.pierced[slot * self.pierce_room..][..usize::from(self.record(slot).pierced)]
    }

    #[inline]
    pub fn note_pierced(&mut self, slot: usize, target: TargetId) {
        let record = &mut self.records[slot];
        self.pierced[slot * self.pierce_room + usize::from(record.pierced)] = target;
        record.pierced += 1;
    }

    /// Ends a flying bullet's flight.
    #[inline]
    pub fn release(&mut self, slot: usize) {
        let (block, bit) = (slot / BLOCK, 1 << (slot % BLOCK));
        self.taken[block] &= !bit;
        self.flying[block] &= !bit;
        self.x[slot] = PARKED;
        self.ended.count += 1;
        self.ended.first_block = self.ended.first_block.min(self.first / BLOCK + block);
    }
}
