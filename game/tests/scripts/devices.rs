//! Fingers, small screens, gamepads and other keyboards, from each device's own events.

use crate::{player::*, screens::in_stage_1, stage::*};
use fyrox::event::TouchPhase::{self, *};
use gilrs::{Axis, Button, EventType};

/// An ordinary phone, the same within its notch, a small one, and a tablet.
use stormbow_game::campaign::{Run, RunKind};

const PHONES: [[f32; 2]; 4] = [[844.0, 390.0], [750.0, 369.0], [667.0, 375.0], [1024.0, 768.0]];

fn on_a_phone(won: usize, gold: u32, size: [f32; 2]) -> Player {
    let mut player = Player::new(&data(), won, gold);
    player.screens.layout = Layout::of(size.into(), true);
    player
}

fn finger(number: u64, phase: TouchPhase, x: f32, y: f32) -> Input {
    Input::Touch(number, phase, Point::new(x, y))
}

#[track_caller]
fn tap(player: &mut Player, words: &str) {
    let (_, at) = player.texts().into_iter().find(|(text, _)| text == words).unwrap();
    player.give(&[Input::Touch(7, Started, at), Input::Touch(7, Ended, at)]);
}

fn mana_spent(player: &Player) -> f32 {
    player.battle().tally().mana_spent.iter().sum()
}

#[test]
fn the_tap_that_reads_a_card_does_not_buy_it_even_if_it_was_lit() {
    let mut player = on_a_phone(1, 500, PHONES[0]);
    ["Continue", "Research", "Magic", "Lightning"]
        .into_iter()
        .for_each(|words| tap(&mut player, words));
    assert!(player.sees("Lightning: Drag the Lightning icon.") && player.sees("Tap again to buy"));
    ["Bow", "Broadheads"].into_iter().for_each(|words| tap(&mut player, words));
    assert_eq!(player.profile().gold, 500);
    tap(&mut player, "Broadheads");
    assert_eq!((player.profile().gold, player.profile().levels.len()), (450, 1));

    let mut player = on_a_phone(1, 500, [1280.0, 720.0]);
    ["Continue", "Research", "Broadheads"].into_iter().for_each(|words| tap(&mut player, words));
    assert_eq!(player.profile().gold, 500);
}

#[test]
fn one_finger_holds_the_bow_while_another_drags_a_spell() {
    let mut player = on_a_phone(0, 0, PHONES[0]);
    ["Play", "1", "1", "To the wall"].into_iter().for_each(|words| tap(&mut player, words));
    assert!(player.sees("Hold a finger on the field to shoot. Aim by sliding it."));
    let page = player.page();
    let (icon, _) = page.buttons.iter().find(|(_, action)| *action == Action::PickUp(0)).unwrap();
    let icon = page.layout.to_field(icon.center());
    player.give(&[finger(1, Started, 900.0, 100.0), Input::Touch(2, Started, icon)]);
    player.give(&[finger(2, Moved, 700.0, 600.0), finger(3, Started, 900.0, 650.0)]);
    assert!(player.fires() && player.aim_degrees() > 10.0 && mana_spent(&player) == 0.0);
    player.give(&[finger(2, Ended, 700.0, 600.0), finger(3, Ended, 900.0, 650.0)]);
    assert!(player.fires() && player.aim_degrees() > 10.0);
    let casts = player.battle().recording().iter().filter_map(|order| match order.action()? {
        stormbow_game::battle::Action::Cast(spell, at) => {
            Some((spell, to_pixels(at).map(f32::round)))
        }
        _ => None,
    });
    assert_eq!(casts.collect::<Vec<_>>(), [(0, [700.0, 600.0])]);
    player.give(&[finger(1, Cancelled, 900.0, 100.0)]);
    assert!(!player.fires());
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn on_a_phone_every_button_fits_a_thumb_and_all_text_can_be_read(
        size in prop::sample::select(&PHONES[..]),
        won in 0usize..31,
        taps in prop::collection::vec(any::<prop::sample::Index>(), 120),
    ) {
        let mut player = on_a_phone(won, 5000, size);
        let zoom = player.screens.layout.zoom() * (size[0] / 1280.0).min(size[1] / 720.0);
        for tap in taps {
            let page = player.page();
            let whole = page.layout.whole();
            for (index, (place, action)) in page.buttons.iter().enumerate() {
                prop_assert!(place.size.min() * zoom >= 44.0, "{:?} {:?}", action, place);
                prop_assert!(whole.contains(place.position) && whole.contains(place.right_bottom_corner()));
                prop_assert!(!page.buttons[..index].iter().any(|(other, _)| other.intersects(*place)), "{:?}", action);
            }
            for mark in &page.marks {
                if let Mark::Text { text, style, .. } = mark {
                    prop_assert!(style.size * zoom >= 12.0, "{}", text);
                }
            }
            let at = page.layout.to_field(tap.get(&page.buttons).0.center());
            player.give(&[Input::Touch(0, Started, at), Input::Touch(0, Ended, at)]);
        }
    }
}

fn down(button: Button) -> Input {
    Input::Pad(EventType::ButtonPressed(button, button.to_nec().unwrap()))
}

fn up(button: Button) -> Input {
    Input::Pad(EventType::ButtonReleased(button, button.to_nec().unwrap()))
}

fn lean(axis: Axis, value: f32) -> Input {
    Input::Pad(EventType::AxisChanged(axis, value, Button::South.to_nec().unwrap()))
}

fn push(player: &mut Player, buttons: &[Button]) {
    buttons.iter().for_each(|&button| player.give(&[down(button), up(button)]));
}

#[test]
fn a_pad_goes_from_the_title_to_a_battle_and_aims_shoots_and_casts() {
    let mut player = Player::new(&data(), 0, 0);
    push(&mut player, &[Button::South; 3]);
    assert!(
        player.sees("Hold a trigger to shoot. Aim with a stick.") && mana_spent(&player) == 0.0
    );
    player.give(&[lean(Axis::LeftStickY, 0.1), down(Button::RightTrigger2)]);
    assert!(player.fires());
    let resting = player.aim_degrees();
    assert!(player.fires() && player.aim_degrees() == resting, "a worn stick does not drift");
    player.give(&[lean(Axis::RightStickY, 1.0), up(Button::RightTrigger2)]);
    assert!(!player.fires() && player.aim_degrees() > 20.0);
    player.give(&[
        down(Button::LeftTrigger),
        down(Button::South),
        up(Button::South),
        up(Button::LeftTrigger),
    ]);
    assert_eq!(mana_spent(&player), 0.0, "there is no fifth spell");
    push(&mut player, &[Button::South, Button::Select]);
    assert_eq!((mana_spent(&player), player.screens.speed()), (35.0, 2));
}

#[test]
fn losing_the_pad_that_is_in_use_pauses_and_lets_its_trigger_go() {
    let mut player = in_stage_1();
    player.give(&[Input::Pad(EventType::Connected), Input::Pad(EventType::Disconnected)]);
    assert_eq!(player.screens.screen(), Screen::Playing, "the mouse is in use");
    player.give(&[down(Button::RightTrigger2), lean(Axis::LeftStickY, 1.0)]);
    player.give(&[Input::Pad(EventType::Disconnected), Input::Pad(EventType::Connected)]);
    assert_eq!(player.screens.screen(), Screen::Paused);
    push(&mut player, &[Button::Start]);
    assert!(player.screens.screen() == Screen::Playing && !player.fires());
}

#[test]
fn a_pad_reaches_every_button_of_every_menu() {
    let cross = [Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight];
    for size in [[1280.0, 720.0], PHONES[0]] {
        let mut player = Player::new(&data(), 12, 0).given(|profile| {
            let mut run = Run { is_choosing: true, ..Run::storm(1, "warden", 1) };
            run.start.boons = ["rods", "fan", "pyre"].map(str::to_owned).into();
            profile.keep_run(RunKind::Storm, &run);
        });
        player.screens.layout = Layout::of(size.into(), true);
        for screen in [
            Screen::Title,
            Screen::Map,
            Screen::Research,
            Screen::Settings,
            Screen::Replays,
            Screen::Storm,
            Screen::Seed,
            Screen::Honours,
            Screen::Bestiary,
            Screen::Briefing(13),
            Screen::Boons(RunKind::Storm),
        ] {
            // The pushes that lead to each button that has been reached.
            let mut ways = std::collections::BTreeMap::new();
            let mut untried = std::collections::VecDeque::from([Vec::new()]);
            while let Some(way) = untried.pop_front() {
                let mut world = player.simulation.world();
                player.screens.act(Action::Open(screen), &mut world);
                for &button in &way {
                    [down(button), up(button)]
                        .into_iter()
                        .for_each(|input| player.screens.input(input, &mut world));
                }
                ways.entry(player.page().focus).or_insert_with(|| {
                    untried.extend(cross.map(|button| [&way[..], &[button]].concat()));
                    way
                });
            }
            assert_eq!(ways.len(), player.page().buttons.len(), "{screen:?} at {size:?}: {ways:?}");
        }
    }
}

#[test]
fn a_held_stick_steps_on_through_a_menu_and_a_pad_binds_no_key() {
    let mut player = Player::new(&data(), 0, 0);
    player.give(&[lean(Axis::LeftStickY, -1.0)]);
    player.wait(15);
    assert_eq!(player.page().focus, Some(1));
    player.wait(20);
    player.give(&[lean(Axis::LeftStickY, 0.0)]);
    push(&mut player, &[Button::DPadDown]);
    push(&mut player, &[Button::South]);
    player.click("Shoot");
    push(&mut player, &[Button::South]);
    assert!(player.screens.store().preferences().keys.is_empty() && !player.sees("Press a key"));
    push(&mut player, &[Button::East]);
    assert_eq!(player.screens.screen(), Screen::Title);
}

#[test]
fn keys_are_named_as_the_keyboard_has_them() {
    use KeyCode::*;
    let mut player = Player::new(&data(), 0, 0);
    let names = [(KeyW, 'z'), (KeyA, 'q'), (KeyD, 'd'), (Digit1, '&'), (KeyS, 'ы')];
    player.give(&names.map(|(key, typed)| Input::KeyName(key, typed)));
    player.click("Settings");
    let texts: Vec<_> = player.texts().into_iter().map(|(text, _)| text).collect();
    assert!(
        texts.join(" ").contains("Left Q Right D Up Z Down S Shoot Space Lightning 1"),
        "{texts:?}"
    );
    player.give(&[Input::KeyName(KeyW, 'w')]);
    assert_eq!(player.screens.store().preferences().key_names, [(KeyA, 'Q')].into());
}
