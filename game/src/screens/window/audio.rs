//! The speaker's life beside the screens.

use crate::{
    files::DataFolder,
    screens::{Screens, World, soundtrack::Soundtrack},
    sound::Speaker,
};

/// There is none until the screens are open, nor while they are filmed.
#[derive(Default)]
pub struct Audio(Option<Speaker>);

impl Audio {
    /// Opens it afresh. The settings say why, if there is no sound.
    pub fn open(&mut self, screens: &mut Screens, data: DataFolder) {
        self.0 = None;
        if !screens.state.is_filmed {
            let speaker = Speaker::open(data);
            screens.state.silence = speaker.as_ref().err().cloned();
            self.0 = speaker.ok();
        }
    }

    /// A window that is hidden may get no more frames, in which to fade.
    pub fn hush(&mut self) {
        self.0.iter_mut().for_each(|speaker| speaker.mixer.hush());
    }

    /// Plays a frame's sounds.
    pub fn play(
        &mut self,
        screens: &mut Screens,
        world: &World,
        is_watched: bool,
        real_seconds: f32,
    ) {
        if let Some(Err(fault)) = self.0.as_mut().map(Speaker::update) {
            screens.state.tell(fault);
        }
        let (screen, chosen) = (screens.screen(), screens.session.store.preferences());
        let music = Soundtrack::music(screen, screens.is_in_menus(), world);
        let mixer = self.0.as_mut().map(|speaker| &mut speaker.mixer);
        screens.soundtrack.play(mixer, music, screen, is_watched.then_some(chosen), real_seconds);
    }
}
