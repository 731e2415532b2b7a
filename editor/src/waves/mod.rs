//! The waves panel: a stage's groups on a timeline, to drag, to play and to have the bot try.
//!
//! `file` keeps `stages.toml` and its undo, `document` edits that, `chart` lays a stage out and
//! `draw` makes its widgets. This joins them to the `window`.

mod bot;
mod chart;
mod document;
mod draw;
mod file;
mod window;

use chart::{Chart, Drag};
use document::{Group, Stage};
use executor::reload::Saves;
use fyrox::{
    engine::ApplicationLoopController,
    gui::{
        UserInterface,
        button::ButtonMessage,
        dropdown_list::DropdownListMessage,
        message::{MouseButton, UiMessage},
        text::TextMessage,
        utils::make_dropdown_list_option,
        widget::WidgetMessage,
        window::{WindowAlignment, WindowMessage},
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::path::Path;
use stormbow_game::{files::DataFolder, kit::Point, screens::Pictures};
use window::{Button, Widgets};

const HELP: &str = "Drag a picture to set its time and lane, or a number to set its count. \
    Right-click removes a group. Each change is saved to stages.toml.";

pub struct WavesPanel {
    data: DataFolder,
    saves: Saves,
    file: file::StagesFile,
    stages: Vec<Stage>,
    monsters: Vec<String>,
    /// None while the panel is closed. Those that had loaded when it was last drawn are counted.
    pictures: Option<(Pictures, usize)>,
    /// The chosen ones, from 0.
    stage: usize,
    wave: usize,
    chart: Chart,
    drag: Option<Drag>,
    game: Option<bot::Program>,
    tries: Option<bot::Tries>,
    battles: Vec<bot::Battle>,
    /// A fault, or how the bot has fared.
    news: Option<String>,
    widgets: Widgets,
    is_stale: bool,
}

impl WavesPanel {
    pub fn new(folder: &Path) -> Result<Self, String> {
        let data = DataFolder::on_disk(folder)?;
        Ok(Self {
            saves: Saves::watch(&[folder.to_owned()], |kind| {
                ["toml", "rgs", "meta"].contains(&kind)
            })?,
            file: file::StagesFile::new(data.path("campaign/stages.toml")),
            data,
            stages: Vec::new(),
            monsters: Vec::new(),
            pictures: None,
            stage: 0,
            wave: 0,
            chart: Chart::default(),
            drag: None,
            game: None,
            tries: None,
            battles: Vec::new(),
            news: None,
            widgets: Widgets::default(),
            is_stale: false,
        })
    }

    /// Takes the stages and the monsters from the disk.
    fn read(&mut self, editor: &mut Editor) {
        let prefabs = self.data.files_in(&self.data.path("prefabs/monsters"));
        let prefabs =
            prefabs.iter().filter(|file| file.extension().is_some_and(|kind| kind == "rgs"));
        self.monsters =
            prefabs.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned())).collect();
        self.pictures = Some((Pictures::new(&editor.engine.resource_manager), 0));
        match self.file.stages() {
            Ok(stages) => self.stages = stages,
            Err(fault) => self.news = Some(fault),
        }
        self.stage = self.stage.min(self.stages.len().saturating_sub(1));
        let interface = editor.engine.user_interfaces.first_mut();
        let names =
            (1..).zip(&self.stages).map(|(number, stage)| format!("{number}. {}", stage.name));
        let items = names
            .map(|name| make_dropdown_list_option(&mut interface.build_ctx(), &name))
            .collect();
        interface.send_sync(self.widgets.stages, DropdownListMessage::Items(items));
        interface.send_sync(self.widgets.stages, DropdownListMessage::Selection(Some(self.stage)));
        (self.drag, self.is_stale) = (None, true);
    }

    fn choose(&mut self, stage: usize) {
        (self.stage, self.wave, self.tries, self.news, self.is_stale) =
            (stage, 0, None, None, true);
        self.battles.clear();
    }

    fn press(&mut self, button: Button, editor: &mut Editor) {
        let (stage, wave) = (self.stage, self.wave);
        let unstarted = |error| format!("cannot run cargo: {error}");
        let done = match button {
            Button::Open => {
                let open = WindowMessage::Open {
                    alignment: WindowAlignment::Position([60.0, 60.0].into()),
                    modal: false,
                    focus_content: false,
                };
                editor.engine.user_interfaces.first().send(self.widgets.window, open);
                Ok(())
            }
            Button::NewStage => {
                self.file.edit(|file| file.add_stage()).map(|()| self.choose(self.stages.len()))
            }
            Button::AddWave => self
                .file
                .edit(|file| file.add_wave(stage))
                .map(|()| self.wave = self.chart.waves.len()),
            Button::RemoveWave => self.file.edit(|file| file.remove_wave(stage, wave)),
            Button::Undo => self.file.step(-1),
            Button::Redo => self.file.step(1),
            Button::Play => bot::Program::play(stage + 1, wave + 1)
                .map(|game| self.game = Some(game))
                .map_err(unstarted),
            Button::Try => bot::Tries::start(stage + 1)
                .map(|tries| self.tries = Some(tries))
                .map_err(unstarted),
        };
        self.news = done.err();
        self.read(editor);
    }

    /// With no new group, the old one is removed.
    fn change(&mut self, old: &Group, new: Option<&Group>, editor: &mut Editor) {
        let stage = self.stage;
        let done = self.file.edit(|file| match new {
            Some(new) => file.change(stage, old, new),
            None => file.remove(stage, old).map(drop),
        });
        (self.news, self.wave) = (done.err(), new.unwrap_or(old).wave);
        self.read(editor);
    }

    fn on_pointer(&mut self, message: &WidgetMessage, editor: &mut Editor) {
        let interface = editor.engine.user_interfaces.first_mut();
        let local = |screen: Point| interface[self.widgets.board].screen_to_local(screen);
        let group_at = |screen| self.chart.chip_at(local(screen)).map(|(_, group)| group.clone());
        match *message {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                self.drag = self.chart.grab(local(pos));
                self.wave = self.chart.wave_at(local(pos)).unwrap_or(self.wave);
                self.is_stale = true;
                interface.capture_mouse(self.widgets.board);
            }
            WidgetMessage::MouseMove { pos, .. } => {
                let (point, group) = (local(pos), group_at(pos));
                self.drag.iter_mut().for_each(|drag| self.chart.drag(drag, point));
                self.is_stale |= self.drag.is_some();
                let group = self.drag.as_ref().map(|drag| &drag.new).or(group.as_ref());
                let name = self.chart.monster_at(point).map(str::to_owned);
                self.say(group.map(describe).or(name), interface);
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } => {
                interface.release_mouse_capture();
                self.is_stale = true;
                let is_made = |drag: &Drag| {
                    drag.is_placed && (drag.old != drag.new || drag.old.index.is_none())
                };
                if let Some(drag) = self.drag.take().filter(is_made) {
                    self.change(&drag.old, Some(&drag.new), editor);
                }
            }
            WidgetMessage::MouseUp { pos, button: MouseButton::Right }
                if let Some(group) = group_at(pos) =>
            {
                self.change(&group, None, editor)
            }
            WidgetMessage::MouseWheel { pos, amount } if let Some(old) = group_at(pos) => {
                let new =
                    Group { count: chart::counted(old.count, amount.signum()), ..old.clone() };
                self.change(&old, Some(&new), editor)
            }
            _ => {}
        }
    }

    /// Fills the status line.
    fn say(&self, words: Option<String>, interface: &UserInterface) {
        let waiting =
            self.tries.as_ref().map(|_| format!("The bot is trying {} seeds...", bot::SEEDS));
        let words = words.or(waiting).or(self.news.clone()).unwrap_or(HELP.to_owned());
        interface.send(self.widgets.status, TextMessage::Text(words));
    }

    fn draw(&mut self, interface: &mut UserInterface) {
        self.say(self.drag.as_ref().map(|drag| describe(&drag.new)), interface);
        let (Some(stage), Some((pictures, _))) = (self.stages.get(self.stage), &mut self.pictures)
        else {
            return;
        };
        let seconds = self.battles.iter().map(|battle| battle.wall.len()).max().unwrap_or_default();
        self.chart = Chart::of(stage, &self.monsters, seconds as f32);
        self.wave = self.wave.min(self.chart.waves.len().saturating_sub(1));
        let mut pen =
            draw::Pen { context: &mut interface.build_ctx(), pictures, widgets: Vec::new() };
        pen.chart(&self.chart, self.wave, self.drag.as_ref());
        pen.plots(&self.chart, &self.battles);
        let widgets = pen.widgets;
        interface.send(self.widgets.canvas, WidgetMessage::ReplaceChildren(widgets));
        interface.send(self.widgets.board, WidgetMessage::Height(self.chart.height()));
        interface.send(
            self.widgets.window,
            WidgetMessage::Height(self.chart.height() + window::SURROUND),
        );
    }
}

fn describe(Group { count, monster, wave, at, .. }: &Group) -> String {
    format!("{count} × {monster}, {at} s into wave {}", wave + 1)
}

impl EditorPlugin for WavesPanel {
    fn on_start(&mut self, editor: &mut Editor) {
        self.widgets = Widgets::build(editor);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        (self.game, self.tries) = (None, None);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Widgets { window, stages, board, .. } = self.widgets;
        let button =
            self.widgets.buttons.iter().find(|(button, _)| *button == message.destination());
        if let (Some(ButtonMessage::Click), Some(&(_, button))) = (message.data(), button) {
            self.press(button, editor);
        } else if let Some(&DropdownListMessage::Selection(Some(stage))) = message.data_from(stages)
        {
            if stage != self.stage {
                self.choose(stage);
            }
        } else if let Some(WindowMessage::Close) = message.data_for(window) {
            self.pictures = None;
        } else if let Some(pointer) = message.data_from(board) {
            self.on_pointer(pointer, editor);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.drag.is_none() && !self.saves.settled().is_empty() && self.pictures.is_some() {
            self.read(editor);
        }
        if let Some(result) = self.tries.as_mut().and_then(bot::Tries::finish) {
            let news = result.as_ref().map_or_else(String::clone, |battles| bot::summary(battles));
            println!("{news}");
            (self.battles, self.news) = (result.unwrap_or_default(), Some(news));
            (self.tries, self.is_stale) = (None, true);
        }
        let Some((pictures, drawn)) = &mut self.pictures else { return };
        let loaded = self.monsters.iter().filter_map(|name| pictures.monster(name)).count();
        if (std::mem::replace(drawn, loaded) != loaded) | std::mem::take(&mut self.is_stale) {
            self.draw(editor.engine.user_interfaces.first_mut());
        }
    }
}
