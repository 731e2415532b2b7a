//! The chart as widgets, which are made afresh whenever it changes.

use super::{
    bot::Battle,
    chart::{Chart, Drag, GUTTER, HEADING, PICTURE, Place},
    document::{Group, LANES},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        image::ImageBuilder,
        text::TextBuilder,
        vector_image::{Primitive, VectorImageBuilder},
        widget::WidgetBuilder,
    },
};
use stormbow_game::{kit::Point, screens::Pictures};

const INK: Color = Color::opaque(235, 235, 240);
const MUTED: Color = Color::opaque(160, 160, 175);
const STRIPES: [Color; 2] = [Color::opaque(38, 40, 50), Color::opaque(46, 48, 60)];
const CHIP: Color = Color::opaque(104, 112, 150);
const CHOSEN: Color = Color::opaque(190, 135, 40);
const WALL: Color = Color::from_rgba(110, 230, 130, 150);
const FALLEN: Color = Color::from_rgba(255, 95, 85, 190);
const CROWD: Color = Color::from_rgba(120, 180, 255, 130);

pub struct Pen<'a, 'b> {
    pub context: &'a mut BuildContext<'b>,
    pub pictures: &'a mut Pictures,
    /// From the back to the front.
    pub widgets: Vec<Handle<UiNode>>,
}

fn at(place: Place) -> WidgetBuilder {
    let widget = WidgetBuilder::new().with_desired_position(place.position.map(f32::round));
    widget
        .with_width(place.w().round())
        .with_height(place.h().round())
        .with_hit_test_visibility(false)
}

impl Pen<'_, '_> {
    fn fill(&mut self, place: Place, color: Color, corner: f32) {
        let border = BorderBuilder::new(at(place).with_background(Brush::Solid(color).into()));
        let border = border
            .with_stroke_thickness(Thickness::zero().into())
            .with_corner_radius(corner.into());
        self.widgets.push(border.build(self.context).to_base());
    }

    fn text(&mut self, place: Place, text: &str, size: f32, color: Color) {
        let text = TextBuilder::new(at(place).with_foreground(Brush::Solid(color).into()))
            .with_text(text)
            .with_font_size(size.into())
            .with_horizontal_text_alignment(HorizontalAlignment::Center)
            .with_vertical_text_alignment(VerticalAlignment::Center);
        self.widgets.push(text.build(self.context).to_base());
    }

    fn monster(&mut self, place: Place, name: &str) {
        let Some(portrait) = self.pictures.monster(name) else {
            return self.text(place, name, 10.0, INK);
        };
        let size = portrait.size * place.size.component_div(&portrait.size).min();
        let widget = at(Place { position: place.center() - size / 2.0, size });
        let image = ImageBuilder::new(widget.with_background(Brush::Solid(portrait.color).into()))
            .with_texture(portrait.texture)
            .with_uv_rect(portrait.part)
            .with_sync_with_texture_size(false);
        self.widgets.push(image.build(self.context).to_base());
    }

    fn chip(&mut self, place: Place, group: &Group, color: Color, pixels_a_second: f32) {
        let part = |x, y, width, height| Place::new(place.x() + x, place.y() + y, width, height);
        group.over.inspect(|over| {
            self.fill(part(0.0, place.h() - 3.0, over * pixels_a_second, 3.0), color, 0.0)
        });
        self.fill(place, color, 4.0);
        self.monster(part(1.0, 0.0, PICTURE - 2.0, place.h()), &group.monster);
        let (count, height) =
            (part(PICTURE, 2.0, place.w() - PICTURE - 2.0, place.h() - 4.0), place.h() - 4.0);
        self.fill(count, Color::from_rgba(0, 0, 0, 110), 3.0);
        let split = if group.formation.is_empty() { height } else { 19.0 };
        self.text(part(PICTURE, 2.0, count.w(), split), &group.count.to_string(), 16.0, INK);
        self.text(
            part(PICTURE, split, count.w(), height - split + 2.0),
            &group.formation,
            11.0,
            INK,
        );
    }

    pub fn chart(&mut self, chart: &Chart, chosen_wave: usize, drag: Option<&Drag>) {
        self.text(Place::new(0.0, 4.0, GUTTER, 41.0), "Drag in", 13.0, MUTED);
        for (place, name) in &chart.palette {
            self.fill(*place, CHIP, 4.0);
            self.monster(place.deflate(1.0, 1.0), name);
        }
        for (index, (&lane, name)) in
            chart.lanes.iter().zip(LANES.into_iter().chain(["anywhere"])).enumerate()
        {
            self.fill(lane, STRIPES[index % 2], 0.0);
            self.text(Place::new(0.0, lane.y(), GUTTER, lane.h()), name, 13.0, MUTED);
        }
        chart.plots.iter().for_each(|&plot| self.fill(plot, STRIPES[0], 0.0));
        for (index, wave) in chart.waves.iter().enumerate() {
            let heading = Place::new(wave.x(), wave.y(), wave.w() - 1.0, HEADING - 2.0);
            self.fill(heading, if index == chosen_wave { CHOSEN } else { STRIPES[1] }, 3.0);
            let seconds = (wave.x() - GUTTER) / chart.pixels_a_second;
            self.text(heading, &format!("Wave {}, at {seconds:.0} s", index + 1), 13.0, INK);
            self.fill(
                Place::new(wave.x(), wave.y(), 1.0, wave.h()),
                Color::from_rgba(255, 255, 255, 50),
                0.0,
            );
        }
        for (place, group) in
            chart.chips.iter().filter(|(_, group)| drag.is_none_or(|drag| drag.old != *group))
        {
            self.chip(*place, group, CHIP, chart.pixels_a_second);
        }
        if let Some(drag) = drag.filter(|drag| drag.is_placed) {
            self.chip(chart.place_of(drag), &drag.new, CHOSEN, chart.pixels_a_second);
        }
    }

    /// A line for each of the bot's battles.
    pub fn plots(&mut self, chart: &Chart, battles: &[Battle]) {
        let most = battles.iter().flat_map(|battle| &battle.crowd).copied().fold(0.0, f32::max);
        let crowd =
            if battles.is_empty() { "Crowd".to_owned() } else { format!("Crowd\n0 to {most}") };
        for (plot, name) in chart.plots.iter().zip(["Wall left", &crowd]) {
            self.text(Place::new(0.0, plot.y(), GUTTER, plot.h()), name, 13.0, MUTED);
        }
        for battle in battles {
            let color = if battle.is_won { WALL } else { FALLEN };
            self.line(chart, chart.plots[0], (&battle.wall, 100.0), color);
            self.line(chart, chart.plots[1], (&battle.crowd, most.max(1.0)), CROWD);
        }
    }

    fn line(&mut self, chart: &Chart, plot: Place, (values, most): (&[f32], f32), color: Color) {
        let point = |second: usize| {
            Point::new(
                second as f32 * chart.pixels_a_second,
                2.0 + (plot.h() - 4.0) * (1.0 - values[second] / most),
            )
        };
        let segment = |second| Primitive::Line {
            begin: point(second - 1),
            end: point(second),
            thickness: 1.2,
        };
        let line = VectorImageBuilder::new(at(plot).with_foreground(Brush::Solid(color).into()));
        self.widgets.push(
            line.with_primitives((1..values.len()).map(segment).collect())
                .build(self.context)
                .to_base(),
        );
    }
}
