//! The numbers that honours ask about. `honours.toml` lists them.

use super::{Leg, Run};
use crate::{
    battle::{Outcome, Tally},
    campaign::{Boon, Family, Report, catalogue::Catalogue},
};
use std::collections::BTreeMap;

/// A family's share of all damage.
pub fn share(report: &Report, family: &Family, catalogue: &Catalogue) -> f64 {
    let is_its = |source: &str| {
        catalogue.family_of_source(source).is_some_and(|other| other.id() == family.id())
    };
    let own = report.damage.iter().filter(|(source, _)| is_its(source)).map(|(_, damage)| damage);
    own.sum::<f64>() / report.damage.values().sum::<f64>().max(1.0)
}

/// Of a run that has just taken in the wave of a tally.
pub fn facts(run: &Run, tally: &Tally, catalogue: &Catalogue) -> BTreeMap<String, f64> {
    let Run { start, report, .. } = run;
    let held: Vec<_> = start.boons.iter().filter_map(|id| catalogue.boon(id)).collect();
    let count =
        |counts: &dyn Fn(&Boon) -> bool| held.iter().filter(|boon| counts(boon)).count() as f64;
    let of_family = |family: &Family| count(&|boon| boon.family.as_deref() == Some(family.id()));
    let families = catalogue.families.iter().filter(|family| of_family(family) > 0.0).count();
    let last = Leg::of(start.wave.saturating_sub(1), catalogue);
    let harm = tally.harm.iter().sum::<f32>() + tally.other_harm;
    let plain = [
        ("won", f64::from(run.outcome == Outcome::Won)),
        ("difficulty", start.difficulty.into()),
        ("daily", run.is_daily.into()),
        ("waves", start.wave.into()),
        ("wall", f64::from(1.0 - start.wall_lost) * 100.0),
        ("harm", report.harm.values().sum()),
        ("casts", report.casts.into()),
        ("families", families as f64),
        ("pairs", count(&|boon| !boon.needs.is_empty())),
        ("prices", count(&|boon| boon.price.is_some())),
        ("wave.boss", last.is_some_and(|leg| leg.has_boss()).into()),
        ("wave.harm", harm.into()),
    ];
    let mut facts = BTreeMap::from(plain.map(|(name, number)| (name.to_owned(), number)));
    for family in &catalogue.families {
        facts.insert(format!("boons.{}", family.id()), of_family(family));
        facts.insert(format!("share.{}", family.id()), share(report, family, catalogue) * 100.0);
    }
    facts.extend(
        catalogue
            .bows
            .iter()
            .map(|bow| (format!("bow.{}", bow.id()), (bow.id() == start.bow).into())),
    );
    let totals = serde_json::to_value(tally).unwrap_or_default();
    let totals = totals.as_object().into_iter().flatten();
    facts
        .extend(totals.filter_map(|(name, total)| Some((format!("wave.{name}"), total.as_f64()?))));
    facts
}
