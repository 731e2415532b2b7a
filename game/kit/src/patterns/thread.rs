//! One emitter's or bullet's way through its actions. Where BulletML leaves a thing unsaid, this
//! does what libbulletml does, because real files rely on that.

use super::{
    PatternError, Program, Stacks,
    compile::MOST_PARAMETERS,
    expression::{Expression, Variables},
    program::{Amount, Origin, Quantity, Step},
    stack::Top,
};
use crate::chance::Chance;
use bytemuck::{Pod, Zeroable};
use rand::RngExt;

/// The most bullets that one pattern fires in a tick.
const MOST_BIRTHS: usize = 200_000;
/// The most steps that it takes in a tick, beyond a few for each thread.
const MOST_STEPS: i64 = 4_000_000;
const STEPS_A_THREAD: i64 = 16;
/// The most parameters, repeats and references that it has open.
const MOST_CELLS: usize = 8_000_000;
/// No number is further from zero than this.
const LARGEST: f64 = 1e15;
const ENDED: u32 = u32::MAX;

/// How something moves: by [`Quantity`], degrees clockwise from up, and pixels a tick along that
/// direction, to the right and down.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Body(pub [f64; 4]);

/// A bullet that has been fired.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Birth {
    pub direction: f64,
    pub speed: f64,
    /// Of the one that fired it.
    pub position: [f32; 2],
    /// Its place in the program's labels.
    pub label: u32,
    place: Place,
}

impl Birth {
    /// The thread of its actions, if it has any, from a tick.
    #[inline]
    pub fn thread(&self, tick: u32) -> Option<Thread> {
        let place @ Place { step, parameters, .. } = self.place;
        (step != ENDED).then(|| Thread { place, top: parameters, ..Thread::new(step, tick) })
    }
}

/// One tick of one pattern.
pub struct Beat<'a> {
    pub program: &'a Program,
    pub tick: u32,
    pub rank: f64,
    /// What every `$rand` is, in place of chance.
    pub rand: Option<f64>,
    pub chance: Chance,
    pub stacks: &'a mut Stacks,
    pub births: &'a mut Vec<Birth>,
    pub steps_taken: i64,
}

/// A step, and the `count` of parameters there, from `$1` down.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Place {
    step: u32,
    parameters: Top,
    count: u32,
}

/// A straight line from one value at one tick to another at a later one.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Change {
    values: [f64; 2],
    ticks: [u32; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Thread {
    place: Place,
    top: Top,
    /// The tick at which its next step is due.
    due: u32,
    /// A bit for each of `changes` that is under way.
    changing: u32,
    /// The last direction and speed, for `sequence`; not a number until there is one.
    last: [f64; 2],
    changes: [Change; 4],
}

struct Scope<'a, 'b>(&'a mut Beat<'b>, Place);

impl Variables for Scope<'_, '_> {
    fn rand(&mut self) -> f64 {
        self.0.rand.unwrap_or_else(|| self.0.chance.random())
    }

    fn rank(&self) -> f64 {
        self.0.rank
    }

    fn parameter(&self, index: u32) -> f64 {
        if index < self.1.count { self.0.stacks.peek(self.1.parameters, index) } else { 1.0 }
    }
}

impl Thread {
    /// One that takes a step at a tick.
    #[inline]
    pub fn new(step: u32, due: u32) -> Self {
        let place = Place { step, parameters: 0, count: 0 };
        Self { place, due, last: [f64::NAN; 2], ..Self::zeroed() }
    }

    /// The tick from which it has something to do, unless it has ended.
    #[inline]
    pub fn wakes_at(&self) -> Option<u32> {
        if self.changing != 0 { Some(0) } else { (self.place.step != ENDED).then_some(self.due) }
    }

    /// Ends it where it is.
    pub fn end(&mut self, stacks: &mut Stacks) {
        while stacks.pop(&mut self.top).is_some() {}
        (self.place.step, self.changing) = (ENDED, 0);
    }

    /// Applies the changes under way, and takes the steps that are due, for a body at a position.
    /// `aim` gives the direction of its target. Says whether the body vanishes.
    #[inline]
    pub fn run(
        &mut self,
        (body, position): (&mut Body, [f32; 2]),
        aim: &dyn Fn() -> f64,
        beat: &mut Beat,
    ) -> Result<bool, PatternError> {
        for index in crate::targets::each_bit(self.changing.into()) {
            let Change { values: [from, to], ticks: [start, end] } = self.changes[index % 4];
            body.0[index % 4] = if beat.tick >= end {
                self.changing &= !(1 << index);
                to
            } else {
                from + (to - from) / f64::from(end - start) * f64::from(beat.tick - start)
            };
        }
        let is_due = self.due <= beat.tick && self.place.step != ENDED;
        if is_due { self.act(body, position, aim, beat) } else { Ok(false) }
    }

    fn act(
        &mut self,
        body: &Body,
        position: [f32; 2],
        aim: &dyn Fn() -> f64,
        beat: &mut Beat,
    ) -> Result<bool, PatternError> {
        let (program, mut shot) = (beat.program, [None; 2]);
        // An action that ends on a wait has already given up its tick.
        let before = program.steps.get(self.place.step.wrapping_sub(1) as usize);
        let (mut vanishes, mut has_acted) = (false, !matches!(before, Some(Step::Wait(_))));
        beat.steps_taken -= STEPS_A_THREAD;
        while let Some(step) = program.steps.get(self.place.step as usize) {
            let here = self.place;
            let refuse = |cause| Err(program.error(here.step, cause));
            beat.steps_taken += 1;
            if beat.steps_taken > MOST_STEPS {
                return refuse(format!("it takes over {MOST_STEPS} steps in a tick; add a <wait>"));
            } else if beat.stacks.size() > MOST_CELLS {
                return refuse(format!("over {MOST_CELLS} repeats and parameters are open"));
            }
            self.place.step += 1;
            match step {
                Step::Set(amount) => {
                    let number = value(&amount.number, here, beat)?;
                    shot[amount.of as usize % 2] = Some(self.resolve(amount, number, body, aim));
                }
                &Step::Fire { label, after } => {
                    if beat.births.len() >= MOST_BIRTHS {
                        return refuse(format!("it fires over {MOST_BIRTHS} bullets in a tick"));
                    }
                    let [direction, speed] = std::mem::take(&mut shot);
                    self.last = [direction.unwrap_or_else(aim), speed.unwrap_or(1.0)];
                    let ([direction, speed], place) = (self.last, self.hand_on(after, beat.stacks));
                    beat.births.push(Birth { direction, speed, position, label, place });
                    self.place.step = after;
                }
                Step::Change { term, amounts } => {
                    let term = value(term, here, beat)?.trunc();
                    for amount in amounts {
                        self.change(amount, value(&amount.number, here, beat)?, term, body, aim);
                    }
                }
                Step::Wait(ticks) => {
                    self.due = self.due.saturating_add(value(ticks, here, beat)? as u32);
                    if self.due > beat.tick {
                        break;
                    }
                }
                Step::Pause if has_acted => break,
                Step::Pause => {}
                Step::Vanish => vanishes = true,
                Step::Repeat(times) => {
                    let times = value(times, here, beat)?;
                    beat.stacks.push(&mut self.top, times, 0);
                }
                &Step::Again(start) => {
                    let left = beat.stacks.pop(&mut self.top).unwrap_or_default().number - 1.0;
                    if left >= 1.0 {
                        beat.stacks.push(&mut self.top, left, 0);
                        self.place.step = start;
                    }
                    continue;
                }
                Step::Call(routine, parameters) => self.call(*routine, parameters, here, beat)?,
                Step::Return => {
                    self.leave(beat.stacks);
                    continue;
                }
            }
            has_acted = true;
        }
        Ok(vanishes)
    }

    /// The number that a direction or a speed stands for, which is remembered.
    #[inline]
    fn resolve(&mut self, amount: &Amount, number: f64, body: &Body, aim: &dyn Fn() -> f64) -> f64 {
        let (index, is_direction) = (amount.of as usize, amount.of == Quantity::Direction);
        let mut number = match amount.from {
            Origin::Absolute(zero) => number + zero,
            Origin::Aim => number + aim(),
            Origin::Relative => number + body.0[index],
            Origin::Sequence if !self.last[index % 2].is_nan() => number + self.last[index % 2],
            Origin::Sequence if is_direction => aim(),
            Origin::Sequence => 1.0,
        };
        if is_direction && number > 360.0 {
            number -= 360.0 * ((number / 360.0).ceil() - 1.0);
        } else if is_direction && number < 0.0 {
            number -= 360.0 * (number / 360.0).floor();
        }
        if let Some(last) = self.last.get_mut(index) {
            *last = number;
        }
        number
    }

    fn change(
        &mut self,
        amount: &Amount,
        number: f64,
        term: f64,
        body: &Body,
        aim: &dyn Fn() -> f64,
    ) {
        let from = body.0[amount.of as usize];
        let to = match (amount.from, amount.of) {
            (Origin::Sequence, _) => from + number * term,
            (_, Quantity::Direction) => {
                let one_way = self.resolve(amount, number, body, aim) - from;
                let other_way = if one_way > 0.0 { one_way - 360.0 } else { one_way + 360.0 };
                from + if one_way.abs() < other_way.abs() { one_way } else { other_way }
            }
            _ => self.resolve(amount, number, body, aim),
        };
        let ticks = [self.due, self.due.saturating_add(term as u32)];
        self.changes[amount.of as usize] = Change { values: [from, to], ticks };
        self.changing |= 1 << amount.of as u32;
    }

    /// Where the actions of a bullet that is being fired start, with a copy of the parameters.
    #[inline]
    fn hand_on(&self, after: u32, stacks: &mut Stacks) -> Place {
        let mut child = Place { parameters: 0, ..self.place };
        if child.step == after {
            return Place { step: ENDED, count: 0, ..child };
        }
        for depth in (0..child.count).rev() {
            stacks.push(&mut child.parameters, stacks.peek(self.place.parameters, depth), 0);
        }
        child
    }

    fn call(
        &mut self,
        routine: u32,
        parameters: &[Expression],
        here: Place,
        beat: &mut Beat,
    ) -> Result<(), PatternError> {
        let mut numbers = [0.0; MOST_PARAMETERS];
        for (number, parameter) in numbers.iter_mut().zip(parameters) {
            *number = value(parameter, here, beat)?;
        }
        // With nothing to come back for, a routine can call itself for ever in the same room.
        if let Some(Step::Return) = beat.program.steps.get(self.place.step as usize) {
            (0..here.count).for_each(|_| _ = beat.stacks.pop(&mut self.top));
        } else {
            let back = u64::from(self.place.step) << 8 | u64::from(here.count);
            beat.stacks.push(&mut self.top, back as f64, here.parameters);
        }
        let numbers = &numbers[..parameters.len()];
        numbers.iter().rev().for_each(|&number| beat.stacks.push(&mut self.top, number, 0));
        let step = beat.program.routines[routine as usize];
        self.place = Place { step, parameters: self.top, count: numbers.len() as u32 };
        Ok(())
    }

    #[inline]
    fn leave(&mut self, stacks: &mut Stacks) {
        (0..self.place.count).for_each(|_| _ = stacks.pop(&mut self.top));
        self.place = match stacks.pop(&mut self.top) {
            Some(cell) => {
                let back = cell.number as u64;
                Place { step: (back >> 8) as u32, parameters: cell.link, count: back as u32 & 255 }
            }
            None => Place { step: ENDED, parameters: 0, count: 0 },
        };
    }
}

#[inline]
fn value(expression: &Expression, here: Place, beat: &mut Beat) -> Result<f64, PatternError> {
    match expression.value(&mut Scope(beat, here)) {
        number if number.abs() <= LARGEST => Ok(number),
        number if number.is_nan() => Err(beat.program.error(here.step, "it divides by zero")),
        _ => Err(beat.program.error(here.step, format!("its number is over {LARGEST:e}"))),
    }
}
