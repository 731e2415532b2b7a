//! All that a defender brings to a battle.

use super::{Campaign, Levels, Start, Variant, catalogue::RuleSet};

/// A boon that repeats counts this many times at most.
const MOST_REPEATS: usize = 99;

/// The rules of a start's research, bow, boons, difficulty and twist, and the research that it has with
/// what its run and its boons give.
pub fn loadout(start: &Start, campaign: &Campaign) -> (RuleSet, Levels) {
    let catalogue = &campaign.catalogue;
    let (mut rules, mut levels) = (catalogue.always.clone(), start.levels.clone());
    let held = |id: &str| start.boons.iter().filter(|held| *held == id).count();
    let boons = catalogue.boons.iter().flat_map(|boon| {
        std::iter::repeat_n(boon, held(boon.id()).min(if boon.repeats { MOST_REPEATS } else { 1 }))
    });
    let of_run = (start.difficulty > 0).then_some(&catalogue.run.research);
    for (id, &level) in boons.clone().map(|boon| &boon.research).chain(of_run).flatten() {
        let had = levels.entry(id.clone()).or_default();
        *had = level.max(*had);
    }
    for card in campaign.research() {
        rules.modifiers.push(card.modifier(&levels));
        if card.tier(&levels) > 0 {
            rules.extend(&card.rules);
        }
    }
    rules.extend(&campaign.bow(&start.bow).rules);
    if campaign.run_kind(start).is_some() {
        rules.modifiers.extend(catalogue.families.iter().filter_map(|family| family.base));
    }
    for boon in boons {
        rules.extend(&boon.rules);
        campaign.family(boon).inspect(|family| rules.extend(&family.rules));
    }
    let difficulties = catalogue.difficulties.iter().take(start.difficulty as usize);
    difficulties.for_each(|level| rules.extend(&level.rules));
    let twist = match start.variant {
        Variant::Usual => None,
        Variant::Challenge => {
            campaign.world().challenge(start.stage).map(|challenge| &challenge.rules)
        }
        Variant::Practice => catalogue.practices.last().map(|practice| &practice.rules),
    };
    twist.inspect(|twist| rules.extend(twist));
    (rules, levels)
}
