//! Whether the ids that boons and honours name are there, once every file has been read.

use super::{Boon, Catalogue, boons::Origin};
use crate::{
    battle::Tally,
    campaign::run::{Run, facts},
};
use std::collections::BTreeSet;

/// Fails at the first entry with a fault, unless that is inherited: then it is left out.
fn sift<T>(
    entries: &mut Vec<T>,
    origin: fn(&T) -> &Origin,
    fault: impl Fn(&T) -> Option<String>,
) -> Result<(), String> {
    entries.retain(|entry| !origin(entry).is_inherited || fault(entry).is_none());
    let first = entries.iter().find_map(|entry| Some(origin(entry).at.clone() + &fault(entry)?));
    first.map_or(Ok(()), Err)
}

pub fn check(catalogue: &mut Catalogue) -> Result<(), String> {
    let facts = facts(&Run::default(), &Tally::default(), catalogue);
    sift(
        &mut catalogue.honours,
        |honour| &honour.origin,
        |honour| {
            let unknown = honour.facts().find(|&fact| !facts.contains_key(fact))?;
            Some(format!("unknown fact \"{unknown}\"; campaign/honours.toml lists them"))
        },
    )?;

    // A boon follows only earlier ones, so that none can lead round in a loop.
    let mut earlier = BTreeSet::new();
    for boon in std::mem::take(&mut catalogue.boons) {
        let mut one = vec![boon];
        sift(&mut one, |boon| &boon.origin, |boon| missing(boon, catalogue, &earlier))?;
        earlier.extend(one.iter().map(|boon| boon.id().to_owned()));
        catalogue.boons.extend(one);
    }
    Ok(())
}

fn missing(boon: &Boon, catalogue: &Catalogue, earlier: &BTreeSet<String>) -> Option<String> {
    let is_honour = |id: &str| catalogue.honours.iter().any(|honour| honour.id() == id);
    let mut others = boon.needs.iter().chain(&boon.after);
    let unknown = [
        ("family", boon.family.iter().find(|id| catalogue.family(id).is_none())),
        ("honour", boon.honour.iter().find(|id| !is_honour(id))),
        ("research", boon.research.keys().find(|id| catalogue.card(id).is_none())),
        ("earlier boon", others.find(|&id| !earlier.contains(id))),
    ];
    unknown
        .into_iter()
        .find_map(|(what, id)| Some(format!("there is no {what} with the id \"{}\"", id?)))
}
