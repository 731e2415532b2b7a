//! The battle that the bot fights behind the menus. It is opened on a thread of its own, so that
//! a menu never waits for it.

use super::{
    Desk,
    session::{Fight, Purpose},
};
use crate::{battle::Commander, campaign::Start, kit::engine::Scene};
use fyrox::plugin::PluginRegistrationContext;
use std::thread::{self, JoinHandle};

/// The stage that is fought, or the last if there are fewer.
const STAGE: u32 = 8;

pub type Opening = JoinHandle<Result<(Scene, Start), String>>;

impl Desk<'_, '_, '_> {
    /// Whether the scene is, or is about to be, only a background.
    pub fn is_in_menus(&self) -> bool {
        self.opening.is_some() || self.purpose() == Some(&Purpose::Backdrop)
    }

    pub fn fight_in_the_background(&mut self) {
        self.settle();
        let (campaign, context) = (self.campaign.clone(), &self.context);
        let (resources, scripts) =
            (context.resource_manager.clone(), context.serialization_context.clone());
        let (widgets, types) =
            (context.widget_constructors.clone(), context.dyn_type_constructors.clone());
        self.opening.get_or_insert_with(|| {
            thread::spawn(move || {
                let engine = PluginRegistrationContext {
                    serialization_context: &scripts,
                    widget_constructors: &widgets,
                    dyn_type_constructors: &types,
                    resource_manager: &resources,
                };
                let start = campaign.expected_start(STAGE.min(campaign.endless()), rand::random());
                Ok((campaign.open_battle(&start, Commander::Bot([true; 3]), &engine)?, start))
            })
        });
    }

    /// Shows it, if it has just opened. If it could not be, the menus have an empty scene.
    pub fn show_the_backdrop(&mut self) -> Option<()> {
        let opened = self.opening.take_if(|opening| opening.is_finished())?.join();
        let opened = opened.unwrap_or_else(|_| Err("The battle could not be opened.".to_owned()));
        let (scene, start) = opened.map_err(|fault| self.session.tell(fault)).unwrap_or_default();
        self.show(Ok(scene), Some(Fight { start, purpose: Purpose::Backdrop, ending: None }));
        Some(())
    }
}
