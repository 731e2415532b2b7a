//! The screens with no window, and a player who reads them and clicks.

use crate::{field::*, stage::*};
pub use fyrox::keyboard::KeyCode;
pub use stormbow_game::screens::{Action, Edit, Input, Layout, List, Mark, Page, Screen, Screens};
use stormbow_game::{
    files::DataFolder,
    simulate::{Simulation, headless_engine},
};

pub struct Player {
    pub screens: Screens,
    pub simulation: Simulation,
    pub folder: tempfile::TempDir,
}

impl Player {
    /// At the title, having won some stages and holding some gold.
    pub fn new(data: &DataFolder, won: usize, gold: u32) -> Self {
        let (engine, folder) = (headless_engine(), tempfile::tempdir().unwrap());
        data.serve(&engine.resource_manager);
        let mut store = Store::open(folder.path().to_owned(), None);
        store.change_progress(move |profile| (profile.stars, profile.gold) = (vec![1; won], gold));
        let mut screens = Screens::new(Campaign::load(&engine.resource_manager).unwrap(), store);
        screens.seed(1);
        Self { screens, simulation: Simulation::new(engine, Scene::new()), folder }
    }

    pub fn act(&mut self, action: Action) {
        self.screens.act(action, &mut self.simulation.world());
        self.wait(1);
    }

    /// Closes the game with no warning, and opens it again.
    pub fn start_afresh(&mut self) {
        let campaign = Campaign::load(&self.simulation.engine().resource_manager).unwrap();
        self.screens = Screens::new(campaign, Store::open(self.folder.path().to_owned(), None));
    }

    /// Changes the profile's file, and opens the game again.
    pub fn given(mut self, change: impl Fn(&mut Profile) + 'static) -> Self {
        Store::open(self.folder.path().to_owned(), None).change_progress(change);
        self.start_afresh();
        self
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.screens.update(TICK_SECONDS, &mut self.simulation.world());
            self.simulation.follow_the_screens();
            self.simulation.run(1);
        }
    }

    /// Waits a tick, and then until any moment that is being gone to has come.
    pub fn catch_up(&mut self) {
        self.wait(1);
        while self.screens.is_catching_up() {
            self.wait(1);
        }
    }

    pub fn give(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|&input| self.screens.input(input, &mut self.simulation.world()));
        self.wait(1);
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.give(&[Input::KeyDown(key), Input::KeyUp(key)]);
    }

    pub fn page(&mut self) -> Page {
        self.screens.page(&self.simulation.world())
    }

    /// Each piece of text on the screen, and the field's pixel under its middle.
    pub fn texts(&mut self) -> Vec<(String, Point)> {
        let layout = self.screens.layout;
        let text = |mark| {
            if let Mark::Text { text, place, .. } = mark {
                Some((text, layout.to_field(place.center())))
            } else {
                None
            }
        };
        self.page().marks.into_iter().filter_map(text).collect()
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    /// Clicks the button that says something, on whichever page of a list that is.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        for _ in 0..100 {
            let page = self.page();
            let is_button = |at: &Point| {
                page.buttons.iter().any(|(place, _)| place.contains(page.layout.to_page(*at)))
            };
            if let Some((_, at)) =
                self.texts().into_iter().find(|(text, at)| text == words && is_button(at))
            {
                return self.give(&[Input::Point(at), Input::Press, Input::Release]);
            }
            page.lists.iter().for_each(|(area, _)| {
                self.give(&[Input::Point(area.center()), Input::Wheel(true)])
            });
        }
        panic!("no button says {words}: {:?}", self.texts());
    }

    #[track_caller]
    pub fn click_each(&mut self, buttons: &[&str]) {
        buttons.iter().for_each(|words| self.click(words));
    }

    /// Whether the bow fires in the next second.
    pub fn fires(&mut self) -> bool {
        let volleys =
            |player: &Self| player.simulation.report(false)["weapons"]["Bow"]["volleys"].as_u64();
        self.wait(30);
        let before = volleys(self);
        self.wait(60);
        volleys(self) > before
    }

    pub fn aim_degrees(&self) -> f64 {
        self.simulation.report(false)["weapons"]["Bow"]["aim_degrees"].as_f64().unwrap()
    }

    pub fn battle(&self) -> &Battle {
        self.simulation.battle().unwrap()
    }

    pub fn profile(&self) -> &Profile {
        self.screens.store().progress()
    }

    /// Holds the bow on the oldest monster for some ticks, or until the battle's result is shown.
    pub fn shoot(&mut self, ticks: u32) {
        for _ in (0..ticks).step_by(6) {
            if self.screens.screen() == Screen::Playing {
                let target = self.battle().crowd().find(|(enemy, ..)| enemy.is_alive());
                let pixel = target.map_or([900.0, 400.0], |(enemy, ..)| to_pixels(enemy.centre));
                self.give(&[Input::Point(pixel.into()), Input::KeyDown(KeyCode::Space)]);
                self.wait(5);
            }
        }
    }
}
