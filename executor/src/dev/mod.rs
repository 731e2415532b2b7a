//! `stormbow dev`: the game, with its code and its data reloaded as they are saved.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod changes;
mod live;

use crate::{
    cli::Play,
    files::{SceneFile, use_data},
    logs, window,
};
use executor::reload::{Notice, Project, Reloader, Status};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, reflect::prelude::*, visitor::prelude::*},
    engine::executor::Executor,
    gui::UserInterface,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    scene::Scene,
};
use live::LiveScene;
use std::{fmt, path::Path};
use stormbow_game::scenes;

pub fn run(data: &Path, options: &Play) -> Result<(), String> {
    let file = SceneFile::read_or_first(options.override_scene.as_deref(), data)?;
    let (reloader, game) = Reloader::start(Project::stormbow()?)?;
    let mut engine = Executor::new(None);
    engine.add_dynamic_plugin_custom(game);
    let mut live = LiveScene::watch(file, data, &engine.resource_manager)?;
    use_data(&engine, data)?;
    let scene = live.start(&opener(&reloader, &scenes::parts(&engine))?)?;
    let scene = engine.scenes.add(scene);
    let interface = Handle::NONE;
    engine.add_plugin(Dev(Some(Session {
        reloader,
        live,
        scene,
        interface,
        notice: Notice::default(),
    })));
    window::run(engine)
}

/// Opens and checks scene files with the newest code.
fn opener(
    reloader: &Reloader,
    engine: &PluginRegistrationContext,
) -> Result<impl Fn(&SceneFile) -> Result<Scene, String>, String> {
    let open = reloader.exports()?.open;
    Ok(move |file: &SceneFile| logs::quietly(|| open(&file.name, &file.contents, engine)))
}

/// A second plugin, which gives the reloader its turn in each tick.
#[derive(Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Dev(#[visit(skip)] Option<Session>);

struct Session {
    reloader: Reloader,
    live: LiveScene,
    scene: Handle<Scene>,
    interface: Handle<UserInterface>,
    notice: Notice,
}

impl fmt::Debug for Dev {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Dev")
    }
}

impl Plugin for Dev {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let Some(session) = &mut self.0 else { return Ok(()) };
        let engine = PluginRegistrationContext {
            serialization_context: context.serialization_context,
            widget_constructors: context.widget_constructors,
            dyn_type_constructors: context.dyn_type_constructors,
            resource_manager: context.resource_manager,
        };
        let mut news = session.reloader.poll(context.scenes, &engine);
        if news.is_none() && session.live.has_news() {
            let scene = context.scenes.try_get_mut(session.scene)?;
            let applied = opener(&session.reloader, &engine)
                .and_then(|open| session.live.apply(scene, context.resource_manager, &open));
            news = applied.unwrap_or_else(|fault| Some(Status::Failed(fault)));
        }
        if session.interface.is_none() {
            session.interface =
                context.user_interfaces.add(UserInterface::new(Vector2::repeat(1.0)));
        }
        session.notice.update(context.user_interfaces.try_get_mut(session.interface)?, news);
        Ok(())
    }
}
