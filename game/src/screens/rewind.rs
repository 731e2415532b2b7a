//! What the timeline does in `stormbow dev`: it answers edits, and keeps a scene's commands.

use super::{
    Action, Screen, Screens, World,
    play::{Mode, timeline},
};
use crate::kit::{Arena, Command};

/// What a host has changed under the running scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    /// Code or values, which the scene has taken on.
    Live,
    /// Code that could not read the running state, or that panicked.
    StateLost,
    /// The campaign, which a battle reads only as it starts.
    Campaign,
    /// The scene's nodes, which it cannot take on.
    Nodes,
}

/// Shows the loop, or the moment that is held, under the new rules. With neither, a battle is fought
/// again to where it was only if it must be.
pub fn answer(edit: Edit, screens: &mut Screens, world: &mut World) {
    let play = &mut screens.state.play;
    let (is_held, shown) = (play.timeline.is_held, timeline::span(play, world.graph()).shown);
    let tick = play.timeline.looped().filter(|_| !is_held).map_or(shown, |[start, _]| start);
    let is_marked = is_held || play.timeline.looped().is_some();
    let restarts = match play.mode() {
        Some(Mode::Backdrop) if edit > Edit::Live => true,
        Some(_) if edit > Edit::Live => false,
        _ if is_marked => false,
        None if edit == Edit::Nodes => true,
        _ => return,
    };
    if restarts {
        return screens.act(Action::Restart, world);
    }
    match timeline::rewind(&screens.session, play, world) {
        Ok(()) => (play.timeline.goal, play.timeline.sought) = (None, Some(tick)),
        Err(fault) => screens.state.tell(fault),
    }
}

/// The designer has gone to another window. A wall that needs them waits, with no menu over it.
pub fn leave(screens: &mut Screens, world: &mut World) {
    screens.act(Action::Bow(Command::Cancel), world);
    screens.state.controls.let_go();
    let (is_battle, timeline) = (world.battle().is_some(), &mut screens.state.play.timeline);
    let needs_them =
        is_battle && timeline.looped().is_none() && timeline.record(world).is_players();
    timeline.is_held |= needs_them && screens.state.menu.screen == Screen::Playing;
}

/// Call it before each tick of a scene that is no battle.
pub fn keep_commands(screens: &mut Screens, world: &mut World) {
    let play = &screens.state.play;
    let for_a_button = play.is_bare() && play.timeline.goal.is_none() && {
        let (page, controls) = (screens.page(world), &screens.state.controls);
        !controls.holds.is_empty() || page.button_at(page.layout.to_page(controls.cursor)).is_some()
    };
    if let Some(arena) = world.graph_mut().and_then(Arena::of_mut) {
        screens.state.play.timeline.run_tape(arena, for_a_button);
    }
}
