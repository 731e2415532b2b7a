//! Lists that are shown a page at a time.

use super::{INK, MUTED, Page, Place, bold, inside};
use crate::screens::{Action, List, menu::Menu};
use std::ops::Range;

/// One page of a list.
#[derive(Clone, Copy)]
pub struct Paging {
    list: List,
    number: usize,
    items: usize,
    per_page: usize,
}

impl Paging {
    pub fn of(list: List, menu: &Menu, items: usize, per_page: usize) -> Self {
        Self {
            list,
            number: menu.page_of(list).min(items.saturating_sub(1) / per_page),
            items,
            per_page,
        }
    }

    /// The items that are shown.
    pub fn range(self) -> Range<usize> {
        self.number * self.per_page..((self.number + 1) * self.per_page).min(self.items)
    }

    pub fn pages(self) -> usize {
        self.items.div_ceil(self.per_page)
    }

    /// If there is more than one page, adds a button to the one before and to the one after. The
    /// wheel turns it too, while it is over `area`.
    pub fn add_buttons(self, page: &mut Page, area: Place, places: [Place; 2]) {
        if self.pages() > 1 {
            let turns = [self.pages() - 1, 1]
                .map(|step| Action::Turn(self.list, (self.number + step) % self.pages()));
            for ((at, turn), arrow) in places.into_iter().zip(turns.clone()).zip(["‹", "›"]) {
                page.card(at, turn);
                page.text(inside(at, 0.0, -3.0, at.w(), at.h()), arrow, bold(30.0, INK));
            }
            page.lists.push((area, turns));
        }
    }

    /// The same, at the two ends of a place, with the page's number between them.
    pub fn add_bar(self, page: &mut Page, area: Place, at: Place) {
        let side = at.h().max(44.0);
        self.add_buttons(
            page,
            area,
            [0.0, at.w() - side].map(|x| inside(at, x, 0.0, side, at.h())),
        );
        if self.pages() > 1 {
            page.text(
                at,
                format!("{} / {}", self.number + 1, self.pages()),
                bold((at.h() * 0.55).min(22.0), MUTED),
            );
        }
    }
}
