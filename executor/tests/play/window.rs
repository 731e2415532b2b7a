//! What the window shows, under real mouse input.

use crate::{
    game::see_lit,
    rig::{App, Picture, Rgb, Screen},
    scenes, stormbow,
};
use fyrox::{
    core::futures::executor::block_on,
    material::{Material, MaterialResource},
    resource::texture::Texture,
    scene::{dim2::rectangle::RectangleBuilder, pivot::PivotBuilder},
};
use stormbow_game::files::DataFolder;
use stormbow_game::kit::{Layer, Lightning, direction, engine::*, from_pixels};

pub const ARC: Rgb = [225, 255, 220];
const GREEN: Rgb = [0, 255, 0];

/// The range in a window of any size, measured from the bow in pixels of the 1280 × 720 field.
pub struct Range {
    zoom: f32,
    bow: (f32, f32),
    at_rest: Picture,
}

impl Range {
    pub fn look(app: &mut App) -> Self {
        let (width, height) = (app.size.0 as f32, app.size.1 as f32);
        let zoom = (width / 1280.0).min(height / 720.0);
        let at =
            |x: f32, y: f32| (width / 2.0 + (x - 640.0) * zoom, height / 2.0 + (y - 360.0) * zoom);
        let middle = at(510.0, 136.0);
        let is_drawn = |picture: &Picture| {
            Picture::distance(picture.at(middle.0 as usize, middle.1 as usize), ARC) < 12
        };
        app.see("the arc", is_drawn);
        // The label is laid out a frame or two after the scene.
        std::thread::sleep(std::time::Duration::from_secs(1));
        Self { zoom, bow: at(70.0, 360.0), at_rest: app.see("the arc", is_drawn) }
    }

    fn polar(&self, x: f32, y: f32) -> (f32, f32) {
        let (right, up) = (x - self.bow.0, self.bow.1 - y);
        (right.hypot(up) / self.zoom, up.atan2(right).to_degrees())
    }

    pub fn click(&self, app: &App, degrees: f32) {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (x, y) = (self.bow.0 + cos * 600.0 * self.zoom, self.bow.1 - sin * 600.0 * self.zoom);
        app.xdotool(&format!("mousemove --window W {x:.0} {y:.0} click 1"));
    }

    /// The bow's gold limbs are symmetric, so their middle lies along the aim.
    fn bow_degrees(&self, picture: &Picture) -> f32 {
        let gold = picture.find(|x, y, [r, g, b]| {
            r > 180
                && g > 120
                && b < 130
                && (45.0..85.0).contains(&self.polar(x as f32, y as f32).0)
        });
        let middle = Picture::clumps(gold, usize::MAX)[0];
        self.polar(middle.0, middle.1).1
    }

    /// The distance and angle of each thing on the field that was not there at rest.
    pub fn arrows(&self, picture: &Picture) -> Vec<(f32, f32)> {
        let new = picture.find(|x, y, pixel| {
            let (distance, _) = self.polar(x as f32, y as f32);
            (130.0..300.0).contains(&distance)
                && Picture::distance(pixel, self.at_rest.at(x, y)) > 60
        });
        let mut arrows: Vec<_> =
            Picture::clumps(new, 3).into_iter().map(|(x, y)| self.polar(x, y)).collect();
        arrows.sort_by(|a, b| a.1.total_cmp(&b.1));
        arrows
    }

    pub fn shows_fan(&self, picture: &Picture, degrees: f32) -> bool {
        let arrows = self.arrows(picture);
        arrows.len() == 5
            && arrows
                .iter()
                .zip([-20.0, -10.0, 0.0, 10.0, 20.0])
                .all(|(arrow, offset)| (arrow.1 - degrees - offset).abs() < 1.0)
    }
}

#[test]
fn a_click_turns_the_bow_and_five_arrows_fly_at_any_size_and_scale() {
    let screen = Screen::new();
    let scene = screen.folder.path().join("range.rgs");
    // The arrows brake to a near stop 240 px out, so that a slow machine cannot miss them.
    scenes::save_still_range(
        &scene,
        &["Arrows.speed=3", "Arrows.acceleration=-2.7", "Arrows.final_speed=0.001"],
    );
    for (scale, size, degrees) in [
        ("1", None, 25.0),
        ("1", Some((900, 1000)), -15.0),
        ("1", Some((1700, 600)), 12.0),
        ("1.5", None, -25.0),
    ] {
        let mut app = screen.start(
            stormbow().arg("--override-scene").arg(&scene).env("WINIT_X11_SCALE_FACTOR", scale),
        );
        assert_eq!(
            app.size,
            if scale == "1" { (1280, 720) } else { (1835, 1032) },
            "it leaves room for a task bar"
        );
        size.inspect(|&(width, height)| app.resize(width, height));
        let range = Range::look(&mut app);
        assert!(range.bow_degrees(&range.at_rest).abs() < 4.0);
        assert_eq!(
            range.at_rest.at(2, 2) == [0; 3],
            size.is_some(),
            "bars, only where the shape differs"
        );
        range.click(&app, degrees);
        let picture = app.see("five arrows", |picture| range.shows_fan(picture, degrees));
        assert!(
            (range.bow_degrees(&picture) - degrees).abs() < 4.0,
            "{}",
            range.bow_degrees(&picture)
        );
        assert_eq!(app.close(), Some(0));
    }
}

/// Rows of straight green bolts, each across a round sprite on the camera's near plane.
#[test]
fn lightning_covers_the_nearest_sprite_and_on_a_lower_layer_shows_only_through_its_clear_parts() {
    let screen = Screen::new();
    let file = screen.folder.path().join("layers.rgs");
    let rows = [
        (100, Layer::Top, true),
        (240, Layer::Top, false),
        (380, Layer::Depth(1.0), true),
        (520, Layer::Depth(1.0), false),
    ];
    let bolt = |layer, glow| {
        let mut bolt = Lightning::default();
        (*bolt.displacement, *bolt.width_px, *bolt.color) = (0.0, 4.0, Color::GREEN);
        (*bolt.layer, *bolt.glow, *bolt.span) = (layer, glow, direction(0.0) * 4.0);
        bolt
    };
    scenes::save(&file, "stress", &["Swarm.bullets=0", "Swarm.targets=0"], |scene, engine| {
        let mut material = Material::standard_2d();
        material.bind(
            "diffuseTexture",
            block_on(engine.resource_manager.request::<Texture>(
                DataFolder::of(&engine.resource_manager).path("textures/target.png"),
            ))
            .unwrap(),
        );
        let material = MaterialResource::new_embedded(material);
        for (y, layer, glow) in rows {
            let start = from_pixels(100.0, y as f32 + 0.5);
            PivotBuilder::new(scenes::placed(start, 0.0).with_script(bolt(layer, glow)))
                .build(&mut scene.graph);
            // 100 px wide; the bolt crosses 40 px above its middle, where only 48 px are opaque.
            let sprite = scenes::placed(from_pixels(300.0, y as f32 + 40.0), -2.0);
            RectangleBuilder::new(sprite).with_material(material.clone()).build(&mut scene.graph);
        }
        // A half-faded zigzag, for the joints.
        let mut faint = bolt(Layer::Top, true);
        (*faint.displacement, *faint.width_px, faint.color.a, *faint.reshape_seconds) =
            (1.5, 8.0, 128, 3600.0);
        PivotBuilder::new(scenes::placed(from_pixels(750.0, 360.0), 0.0).with_script(faint))
            .build(&mut scene.graph);
    });
    let mut app = screen.start(stormbow().arg("--override-scene").arg(&file));
    let is_bolt = |picture: &Picture, x, y| Picture::distance(picture.at(x, y), GREEN) < 12;
    app.see("the bolts", |picture| rows.iter().all(|&(y, ..)| is_bolt(picture, 150, y)));
    // That picture may have caught the first frame half shown.
    let picture = app.picture();
    for (y, layer, glow) in rows {
        assert!(picture.at(300, y + 40)[0] > 150, "the sprite is drawn");
        assert!(
            is_bolt(&picture, 256, y) && is_bolt(&picture, 344, y),
            "row {y} shows through the clear corners"
        );
        assert!(
            (285..315).all(|x| is_bolt(&picture, x, y) == (layer == Layer::Top)),
            "row {y}, at the opaque part"
        );
        let background = picture.at(150, y - 40);
        assert_eq!(
            (is_bolt(&picture, 150, y + 1), picture.at(150, y + 6) != background),
            (glow, glow),
            "row {y}'s width and glow"
        );
    }
    let background = picture.at(1200, 50)[1];
    let core = picture.find(|x, _, [_, green, _]| x > 700 && green > 120 + background / 2);
    assert!(
        core.iter().all(|&(x, y)| picture.at(x, y)[1] <= 131 + background / 2),
        "no opaque core, and no beads"
    );
    assert_eq!((core.len() > 2000, Picture::clumps(core, 1).len()), (true, 1), "no gaps");
}

#[test]
fn a_blaze_that_is_drawn_small_and_stretched_glows_where_its_bolts_are() {
    let screen = Screen::new();
    let file = screen.folder.path().join("blaze.rgs");
    scenes::save(&file, "stress", &["Swarm.bullets=0", "Swarm.targets=0"], |scene, _| {
        let mut bolt = Lightning::default();
        (*bolt.displacement, *bolt.color, *bolt.span) = (0.0, Color::GREEN, direction(0.0) * 4.0);
        (*bolt.width_px, *bolt.glow_px) = (12.0, 40.0);
        for _ in 0..500 {
            PivotBuilder::new(
                scenes::placed(from_pixels(100.0, 100.0), 0.0).with_script(bolt.clone()),
            )
            .build(&mut scene.graph);
        }
    });
    let mut app = screen.start(stormbow().arg("--override-scene").arg(&file));
    app.see("the core", |picture| Picture::distance(picture.at(300, 103), GREEN) < 12);
    let picture = app.picture();
    let green = |x, y| picture.at(x, y)[1] - picture.at(1200, 600)[1];
    assert!(green(300, 85) > 20 && green(300, 85).abs_diff(green(300, 114)) < 8);
    assert_eq!([green(300, 45), green(300, 155), green(45, 100), green(555, 100)], [0; 4]);
}

#[test]
fn pictures_follow_a_window_that_starts_after_a_killed_one_and_then_moves() {
    let screen = Screen::new();
    drop(screen.start(&mut stormbow()));
    let mut app = screen.start(&mut stormbow());
    app.xdotool("windowmove --sync W 20 40");
    see_lit(&mut app, "Play", 640, 268);
    assert_eq!(app.size, (1280, 720));
}

#[test]
fn f3_shows_and_hides_the_hit_boxes() {
    let screen = Screen::new();
    let mut app = screen.start(stormbow().args(["--override-scene", "data/scenes/range.rgs"]));
    let outlines = |picture: &Picture| picture.count([90, 255, 130]);
    app.see("the range", |picture| picture.count(ARC) > 100 && outlines(picture) < 500);
    app.xdotool("key F3");
    app.see("six outlines", |picture| outlines(picture) > 1400);
    app.xdotool("key F3");
    app.see("none", |picture| outlines(picture) < 500);
}
