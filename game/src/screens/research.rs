//! The research screen.

use super::{
    Desk, menus,
    page::*,
    session::{Action, Screen},
};
use crate::campaign::{Bow, Branch, Research};

const CARD: (f32, f32) = (290.0, 82.0);
const PITCH: (f32, f32) = (300.6, 90.0);
const CORNER: (f32, f32) = (44.0, 112.0);

impl Desk<'_, '_, '_> {
    pub fn research(&self, page: &mut Page) {
        menus::frame(page, "Research", Screen::Map);
        let profile = &self.store.profile;
        menus::purse(page, place(1076.0, 22.0, 160.0, 44.0), profile.gold);
        let cell = |column: usize, row: usize| {
            place(
                CORNER.0 + column as f32 * PITCH.0,
                CORNER.1 + row as f32 * PITCH.1,
                CARD.0,
                CARD.1,
            )
        };
        // Each branch's title, first column and rows; the bows lie under the first branch.
        for (branch, title, column, rows) in [
            (Branch::Bow, "BOW", 0, 4),
            (Branch::Magic, "MAGIC", 2, 5),
            (Branch::Defence, "DEFENCE", 3, 5),
        ] {
            page.text(
                inside(cell(column, 0), 4.0, -30.0, 200.0, 26.0),
                title,
                bold(16.0, MUTED).left(),
            );
            for (index, item) in
                self.campaign.research.iter().filter(|item| item.branch == branch).enumerate()
            {
                self.research_card(page, cell(column + index / rows, index % rows), item);
            }
        }
        let pitch = PITCH.0 * 2.0 / self.campaign.bows.len() as f32;
        for (index, bow) in self.campaign.bows.iter().enumerate() {
            self.bow_card(
                page,
                inside(cell(0, 4), index as f32 * pitch, 0.0, pitch - 10.6, CARD.1),
                bow,
            );
        }

        let next = profile.next_stage().min(self.campaign.endless());
        let label = if next == self.campaign.endless() {
            "Endless".to_owned()
        } else {
            format!("Stage {next}")
        };
        page.button(place(996.0, 644.0, 240.0, 52.0), Some(icon::PLAY), label, Action::Fight(next));
        let refund = if profile.spent > 0 { Action::Refund } else { Action::Nothing };
        page.button(
            place(244.0, 644.0, 300.0, 52.0),
            Some(icon::REFUND),
            format!("Refund all ({})", profile.spent),
            refund,
        );
        menus::back_button(page);
    }

    fn research_card(&self, page: &mut Page, at: Place, item: &Research) {
        let profile = &self.store.profile;
        let (level, price) =
            (item.level(&profile.levels(self.campaign)), profile.price(self.campaign, item));
        let affordable = price.as_ref().is_ok_and(|&cost| cost <= profile.gold);
        if page.card(at, if affordable { Action::Buy(item.id()) } else { Action::Nothing }) {
            explain(page, &item.name, &profile.preferences.name_keys(&item.text));
        }
        let known = price.is_ok() || level > 0;
        page.icon_if(inside(at, 9.0, 12.0, 58.0, 58.0), item.icon, known);
        page.text(
            inside(at, 76.0, 6.0, 210.0, 24.0),
            &item.name,
            bold(19.0, if known { INK } else { MUTED }).left(),
        );
        let (now, unit) = (item.value(level).unwrap_or_default(), &item.unit);
        let (numbers, color) = match item.value(level + 1) {
            Some(next) => (format!("{now} » {next}{unit}"), if affordable { GOOD } else { MUTED }),
            None => (format!("{now}{unit}"), INK),
        };
        page.text(inside(at, 76.0, 30.0, 212.0, 22.0), numbers, plain(16.0, color).left());
        let pip = (100.0 / item.top_level().max(1) as f32).min(14.0);
        for step in 0..item.top_level() {
            page.skin(
                inside(at, 77.0 + step as f32 * pip, 58.0, pip - 3.0, 9.0),
                Piece::Fill,
                if step < level { GOLD } else { NIGHT },
            );
        }
        match price {
            Ok(cost) => {
                page.text(
                    inside(at, 156.0, 50.0, 96.0, 22.0),
                    cost.to_string(),
                    bold(18.0, if affordable { GOLD } else { BAD }).right(),
                );
                page.icon(inside(at, 256.0, 50.0, 22.0, 22.0), icon::COIN);
            }
            Err(why) => {
                page.text(inside(at, 126.0, 52.0, 150.0, 22.0), why, plain(15.0, MUTED).right())
            }
        }
    }

    fn bow_card(&self, page: &mut Page, at: Place, bow: &Bow) {
        let profile = &self.store.profile;
        let (open, chosen) = (
            bow.from_stage <= profile.next_stage(),
            self.campaign.bow(&profile.bow).id() == bow.id(),
        );
        if page.card(at, if open { Action::Choose(bow.id().to_owned()) } else { Action::Nothing }) {
            explain(page, &bow.name, &bow.text);
        }
        page.icon_if(inside(at, 6.0, 14.0, 54.0, 54.0), bow.icon, open);
        page.text(
            inside(at, 64.0, 14.0, 124.0, 26.0),
            &bow.name,
            bold(18.0, if open { INK } else { MUTED }).left(),
        );
        let (note, color) = match (chosen, open) {
            (true, _) => ("In hand".to_owned(), GOOD),
            (_, true) => ("Take up".to_owned(), MUTED),
            _ => (format!("Stage {}", bow.from_stage), MUTED),
        };
        page.text(inside(at, 64.0, 42.0, 124.0, 24.0), note, plain(16.0, color).left());
    }
}

fn explain(page: &mut Page, name: &str, text: &str) {
    let at = place(44.0, 572.0, 1192.0, 54.0);
    page.plate(at);
    page.text(
        inside(at, 20.0, 0.0, 1152.0, at.h()),
        format!("{name}: {text}"),
        plain(19.0, INK).left(),
    );
}
