//! The battle that the bot fights behind the menus. It is opened on a thread of its own, so that
//! a menu never waits for it.

use crate::{
    battle::Commander,
    campaign::{Campaign, Start},
    kit::engine::Scene,
};
use fyrox::plugin::PluginRegistrationContext;
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

/// The stage that is fought, or the last if there are fewer.
const STAGE: u32 = 8;

pub struct Backdrop(JoinHandle<Result<(Scene, Start), String>>);

impl Backdrop {
    pub fn begin_opening(campaign: Arc<Campaign>, engine: &PluginRegistrationContext) -> Self {
        let (resources, scripts) =
            (engine.resource_manager.clone(), engine.serialization_context.clone());
        let (widgets, types) =
            (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
        Self(thread::spawn(move || {
            let engine = PluginRegistrationContext {
                serialization_context: &scripts,
                widget_constructors: &widgets,
                dyn_type_constructors: &types,
                resource_manager: &resources,
            };
            let start = campaign.expected_start(STAGE.min(campaign.endless()), rand::random());
            Ok((campaign.open_battle(&start, Commander::Bot, &engine)?, start))
        }))
    }

    pub fn is_ready(&self) -> bool {
        self.0.is_finished()
    }

    pub fn finish(self) -> Result<(Scene, Start), String> {
        self.0.join().unwrap_or_else(|_| Err("The battle could not be opened.".to_owned()))
    }
}
