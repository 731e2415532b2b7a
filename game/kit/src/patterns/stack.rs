//! Every thread's stack of parameters, counts and places to return to, as chains in one list. So a
//! thread has a fixed size, and needs no allocation of its own.

use crate::{Packed, engine::*};
use bytemuck::{Pod, Zeroable};

/// The place of a stack's top cell, plus one. An empty stack is 0.
pub type Top = u32;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Cell {
    pub number: f64,
    pub link: u32,
    below: Top,
}

#[derive(Default, Visit)]
pub struct Stacks {
    cells: Packed<Cell>,
    /// The stack of cells that are not in use.
    spare: Top,
}

impl Stacks {
    /// The most cells that have been in use at once.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    fn cell(&self, top: Top) -> Cell {
        self.cells.get(top.wrapping_sub(1) as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn push(&mut self, top: &mut Top, number: f64, link: u32) {
        let cell = Cell { number, link, below: *top };
        *top = match self.cells.get_mut(self.spare.wrapping_sub(1) as usize) {
            Some(spare) => std::mem::replace(&mut self.spare, std::mem::replace(spare, cell).below),
            None => {
                self.cells.push(cell);
                self.cells.len() as Top
            }
        };
    }

    #[inline]
    pub fn pop(&mut self, top: &mut Top) -> Option<Cell> {
        let place = self.cells.get_mut(top.wrapping_sub(1) as usize)?;
        let cell = *place;
        place.below = std::mem::replace(&mut self.spare, std::mem::replace(top, cell.below));
        Some(cell)
    }

    /// The number that lies this far below a top.
    #[inline]
    pub fn peek(&self, top: Top, depth: u32) -> f64 {
        self.cell((0..depth).fold(top, |top, _| self.cell(top).below)).number
    }
}
