//! All that `stormbow check` asks of the campaign: that it loads, and that all of it can be played.

use super::{Campaign, Icon, Keymap, Stage, catalogue::mentions, planner::Planner};
use crate::{
    battle::{Battle, NO_BATTLE},
    kit::{Arena, BulletPool, Hitbox, engine::*},
    scenes::{self, BATTLE_SCENE},
};
use fyrox::{plugin::PluginRegistrationContext, scene::dim2::rectangle::Rectangle};

/// The first fault of the campaign, of its battle scene, or of anything that it names.
pub fn check(engine: &PluginRegistrationContext) -> Result<(), String> {
    let campaign = Campaign::load(engine.resource_manager)?;
    let mut planner = Planner::new(&campaign, engine.resource_manager);
    for stage in &campaign.stages {
        planner.waves(stage.waves.get_ref())?;
        planner.backdrop(stage)?;
        check_hints(stage, &campaign)?;
        for wave in stage.waves.get_ref() {
            campaign.stages_file.require(
                !wave.get_ref().is_empty(),
                wave,
                "this wave has no monsters",
            )?;
        }
    }
    let catalogue = &campaign.catalogue;
    let rules = (catalogue.spells.iter().map(|spell| &spell.rules))
        .chain(catalogue.research.iter().map(|card| &card.rules))
        .chain(catalogue.bows.iter().map(|bow| &bow.rules))
        .chain(catalogue.weathers.iter().map(|weather| &weather.rules))
        .chain(catalogue.boons.iter().map(|boon| &boon.rules))
        .chain(catalogue.elites.iter().map(|elite| &elite.rules))
        .chain(catalogue.difficulties.iter().map(|level| &level.rules))
        .chain(catalogue.challenges.iter().map(|challenge| &challenge.rules))
        .chain([&catalogue.always]);
    for rules in rules {
        planner.adopt(&rules.effects)?;
    }
    for name in catalogue.monsters.keys() {
        planner.monster(name)?;
    }
    for act in &catalogue.acts {
        for surge in act.surges.get_ref().iter().chain([&act.boss]) {
            planner.wave(surge.get_ref(), 1.0, |_, cause| cause)?;
        }
        act.elite_monsters
            .get_ref()
            .iter()
            .try_for_each(|name| planner.monster(name.get_ref()).map(drop))?;
    }
    for practice in &catalogue.practices {
        planner.wave(practice.targets.get_ref(), 1.0, |_, cause| cause)?;
    }
    check_shop(&campaign, &planner)?;
    mentions::check(catalogue, &campaign.data)?;
    check_sides(&campaign, &planner, engine)
}

/// Each word in braces is a control's id.
fn check_hints(stage: &Stage, campaign: &Campaign) -> Result<(), String> {
    let (keymap, file) =
        (Keymap::new(&Default::default(), campaign.spells()), &campaign.stages_file);
    let braces = stage.hints.iter().flat_map(|hint| hint.split('{').skip(1));
    let mut words = braces
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .filter(|inside| !inside.contains('|'));
    let unknown =
        words.find(|word| !keymap.0.iter().any(|known| known.id.eq_ignore_ascii_case(word)));
    unknown.filter(|_| !file.is_inherited).map_or(Ok(()), |word| {
        Err(file.fault(
            stage.backdrop.span(),
            format!("a hint of this stage has {{{word}}}, which is no control or spell"),
        ))
    })
}

/// Every card can be bought and every bow taken up, and each has a picture.
fn check_shop(campaign: &Campaign, planner: &Planner) -> Result<(), String> {
    let (last, pays) = (campaign.endless(), campaign.stages.iter().any(|stage| stage.gold > 0));
    let cards = campaign.research().iter().map(|card| {
        // The game's own open at the last stage of a mod that has fewer.
        (&card.origin.at, if card.origin.is_inherited { 0 } else { card.from_stage }, card.icon())
    });
    let bows = campaign.bows().iter().map(|bow| (&bow.at, bow.from_stage, bow.icon()));
    let boons = campaign.boons().iter().map(|boon| (&boon.origin.at, 0, boon.icon()));
    let honours = campaign.honours().iter().map(|honour| (&honour.origin.at, 0, honour.icon()));
    for (at, from_stage, icon) in cards.chain(bows).chain(boons).chain(honours) {
        let cells = Icon::CELLS.0 * Icon::CELLS.1;
        let fault = match icon {
            _ if from_stage > last => Some(format!(
                "from_stage is {from_stage}, so this can never be had; the last stage is {last}"
            )),
            &Icon::Cell(cell) if cell >= cells => {
                Some(format!("icon is {cell}; the last is {}", cells - 1))
            }
            Icon::File(name) => planner.texture(&campaign.data.path(name)).err(),
            Icon::Cell(_) | Icon::Monster(_) => None,
        };
        fault.map_or(Ok(()), |fault| Err(format!("{at}{fault}")))?;
    }
    for card in campaign.research().iter().filter(|card| card.top_level() > 0) {
        if let Some(first) =
            card.needs().and_then(|id| campaign.card(id)).filter(|first| first.top_level() == 0)
        {
            return Err(format!(
                "{}this can never be bought, because \"{}\" has no level to buy",
                card.needs_at,
                first.id()
            ));
        } else if !pays && (0..card.top_level()).any(|level| card.cost(level) > Some(0)) {
            return Err(format!(
                "{}this can never be bought, because no stage gives gold",
                card.origin.at
            ));
        }
    }
    Ok(())
}

/// The battle can be seen, its arrows leave the wall, and they can hit every monster.
fn check_sides(
    campaign: &Campaign,
    planner: &Planner,
    engine: &PluginRegistrationContext,
) -> Result<(), String> {
    let (scene, data) = (scenes::open_shipped(BATTLE_SCENE, engine)?, &campaign.data);
    let in_scene =
        |cause: &str| format!("{}: {cause}", data.origin(&data.path(BATTLE_SCENE)).display());
    let graph = &scene.graph;
    let battle = Battle::of(graph).ok_or_else(|| in_scene(NO_BATTLE))?;
    let arrows = battle.arrows(graph).unwrap_or_default();
    let team = script::<BulletPool>(graph, arrows).map_or(0, |arrows| *arrows.team);
    let is_enabled = |node| {
        std::iter::successors(graph.try_get_node(node).ok(), |node| {
            graph.try_get_node(node.parent()).ok()
        })
        .all(|node| node.is_enabled())
    };
    if Arena::default().view(graph).is_none() {
        return Err(in_scene("it has no enabled camera"));
    } else if let Some(node) = [*battle.bow, arrows].into_iter().find(|&node| !is_enabled(node)) {
        return Err(in_scene(&format!(
            "node \"{}\": it is disabled, so the bow cannot shoot",
            graph[node].name()
        )));
    } else if script::<Hitbox>(graph, *battle.wall)
        .is_some_and(|wall| *wall.active && *wall.team != team)
    {
        let wall = graph[*battle.wall].name();
        return Err(in_scene(&format!(
            "node \"{wall}\": Hitbox.team must be the arrows' ({team}), or they will hit the wall"
        )));
    }
    for prefab in &planner.plan.assets.monsters {
        let file = engine.resource_manager.resource_path(prefab.as_ref()).unwrap_or_default();
        let model = prefab.data_ref();
        let graph = &model.get_scene().graph;
        let root = &graph[graph.get_root()];
        let cause = match root.try_get_script::<Hitbox>() {
            Some(hitbox) if *hitbox.team == team => {
                format!("Hitbox.team is {team}, the player's own, so no arrow can hit it")
            }
            Some(hitbox) if !*hitbox.active => {
                "Hitbox.active is off, so no arrow can hit it".to_owned()
            }
            _ if !root.is_enabled() => "it is disabled, so no arrow can hit it".to_owned(),
            _ if root.cast::<Rectangle>().is_none() => "a monster must be a Rectangle".to_owned(),
            _ => continue,
        };
        return Err(format!("{}: node \"{}\": {cause}", data.origin(&file).display(), root.name()));
    }
    Ok(())
}
