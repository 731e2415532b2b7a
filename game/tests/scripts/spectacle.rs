//! What is only for the eye.

use crate::{field::*, stage::*};
use fyrox::scene::dim2::rectangle::Rectangle;

const ALL: Options =
    Options { shake: true, flashes: true, numbers: true, purse: Some(Point::new(0.0, 3.0)) };

/// The bot fights a stage, with a frame after each tick.
fn watch(
    stage: u32,
    ticks: u32,
    options: Option<Options>,
    mut frame: impl FnMut(&Graph, Vec<Event>),
) -> Field {
    let mut field = Field::new();
    field.begin(field.plan(&field.campaign.expected_start(stage, 1)), BOT, &[]);
    for _ in 0..ticks {
        field.run(1);
        let graph = &mut field.scene_mut().graph;
        let events = options.map(|options| Spectacle::show(graph, 1.0 / 60.0, options));
        frame(graph, events.unwrap_or_default());
    }
    field
}

#[test]
fn being_watched_does_not_change_a_battle() {
    let hash = |options| {
        let field = watch(27, 2000, options, |_, _| {});
        field.now().hash(&field.scene().graph)
    };
    assert_eq!(hash(Some(ALL)), hash(None));
}

#[test]
fn nearer_monsters_are_drawn_later_and_no_deeper() {
    let mut most = 0;
    watch(24, 4000, Some(ALL), |graph, _| {
        let drawn = graph[graph.get_root()].children().iter().filter_map(|&node| {
            let place = graph[node].local_transform().position();
            Some((place.y - *graph[node].try_get_script::<Monster>()?.feet, place.z))
        });
        let drawn: Vec<_> = drawn.collect();
        assert!(drawn.is_sorted_by(|far, near| far.0 >= near.0 - 1e-4 && far.1 >= near.1));
        most = most.max(drawn.len());
    });
    assert!(most > 100);
}

#[test]
fn the_camera_shakes_only_if_it_may_and_comes_back_and_every_coin_arrives() {
    for shake in [true, false] {
        let (mut strayed, mut last, mut coins) = (0.0f32, 0.0, 0);
        let field = watch(1, 5400, Some(Options { shake, ..ALL }), |graph, events| {
            let arena = Arena::of(graph).unwrap();
            last = graph[*arena.camera].local_transform().position().xy().norm()
                + (arena.shown_size() - FIELD_SIZE).norm();
            strayed = strayed.max(last);
            coins += events.iter().filter(|&&event| event == Event::Coin).count();
        });
        assert_eq!(
            (field.now().outcome(), strayed > 0.01, last < 1e-3),
            (Outcome::Won, shake, true)
        );
        assert!(coins > 20 && Spectacle::gold_in_the_air(&field.scene().graph) == 0.0);
    }
}

#[test]
fn with_flashes_off_there_is_less_light_and_no_far_lightning() {
    let seen = |flashes| {
        let (mut lights, mut far) = (0, 0);
        watch(19, 900, Some(Options { flashes, ..ALL }), |graph, _| {
            let named = |name| graph.find_by_name_from_root(name).unwrap().1;
            lights += named("Lights").try_get_script::<BulletPool>().unwrap().counts().loaded;
            far += usize::from(named("FarLightning").cast::<Rectangle>().unwrap().color().a > 0);
        });
        (lights, far)
    };
    let (on, off) = (seen(true), seen(false));
    assert!(on.0 > off.0 && on.1 > 0 && off.1 == 0, "{on:?}, {off:?}");
}
