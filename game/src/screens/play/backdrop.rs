//! The battle that the bot fights behind the menus. No menu waits for it to open.

use crate::{
    battle::Commander,
    campaign::{Campaign, Start},
    job::{Job, pause},
    kit::engine::Scene,
    scenes,
};
use fyrox::plugin::PluginRegistrationContext;
use std::sync::Arc;

/// The stage that is fought, or the last if there are fewer.
const STAGE: u32 = 8;

pub type Backdrop = Job<Result<(Scene, Start), String>>;

pub fn begin_opening(
    campaign: Arc<Campaign>,
    seed: u64,
    engine: &PluginRegistrationContext,
) -> Backdrop {
    let (resources, scripts) =
        (engine.resource_manager.clone(), engine.serialization_context.clone());
    let (widgets, types) =
        (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
    Job::begin(move || async move {
        let engine = PluginRegistrationContext {
            serialization_context: &scripts,
            widget_constructors: &widgets,
            dyn_type_constructors: &types,
            resource_manager: &resources,
        };
        let start = campaign.expected_start(STAGE.min(campaign.endless()), seed);
        loop {
            match campaign.open_battle(&start, Commander::Bot, &engine) {
                Err(_) if scenes::is_too_soon(&resources) => {
                    while scenes::is_too_soon(&resources) {
                        pause().await;
                    }
                }
                opened => return Ok((opened?, start)),
            }
        }
    })
}
