//! The game's own rules: two scripts that read the kit's hits.

use fyrox::event::{ElementState::Pressed, Event, WindowEvent};
use stormbow_kit::{Arena, BulletPool, Lightning, Point, engine::*};

/// Takes a node's hits off its health bar, whose X scale is its health. Gives what is left.
fn suffer(graph: &mut Graph, node: Handle<Node>, bar: Handle<Node>) -> f32 {
    let damage: f32 = Arena::hits_on(graph, node).map(|hit| hit.damage).sum();
    let mut scale = **graph[bar].local_transform().scale();
    scale.x = (scale.x - damage).max(0.0);
    graph[bar].local_transform_mut().set_scale(scale);
    if scale.x == 0.0 {
        graph[node].set_enabled(false);
        if let Some(arena) = Arena::of_mut(graph) {
            *arena.time_scale = 0.2;
        }
    }
    scale.x
}

/// Sways, and wakes one more of its weapons for each 2 that it loses of its health of 12.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4a8e0b6c-2f71-4d93-b5e8-6c1d9a3f7e20")]
pub struct Boss {
    pub bar: Handle<Node>,
    pub weapons: Vec<Handle<Node>>,
}

impl ScriptTrait for Boss {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let lost = 12.0 - suffer(graph, context.handle, self.bar);
        for (index, &weapon) in self.weapons.iter().enumerate() {
            graph[weapon].set_enabled(lost >= index as f32 * 2.0);
        }
        let seconds = Arena::of(graph).map_or(0.0, Arena::seconds) as f32;
        let place = Point::new((seconds * 0.4).sin() * 1.5, 1.7);
        graph[context.handle].local_transform_mut().set_position(place.push(0.0));
        Ok(())
    }
}

/// Follows the mouse. A click strikes down the bullets near it, once in five seconds.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "1f6c3d85-9e27-4b40-a8d1-5c7e2b9f0a63")]
pub struct Ship {
    pub bar: Handle<Node>,
    pub foes_pools: Vec<Handle<Node>>,
    pub place: Point,
    pub charged_at: f64,
}

impl Ship {
    fn bomb(&self, graph: &mut Graph) -> GameResult {
        let mut style = Lightning::default();
        (*style.color, *style.width_px) = (Color::opaque(255, 255, 0), 3.0);
        for &pool in &self.foes_pools {
            let pool = script_mut::<BulletPool>(graph, pool);
            for bullet in pool.map_or(Vec::new(), |pool| pool.clear_within(self.place, 2.0)) {
                Arena::strike(graph, style.clone(), self.place, bullet.position)?;
            }
        }
        Ok(())
    }
}

impl ScriptTrait for Ship {
    fn on_os_event(&mut self, event: &Event<()>, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let (Event::WindowEvent { event, .. }, Some(arena)) = (event, Arena::of(graph)) else {
            return Ok(());
        };
        if let WindowEvent::CursorMoved { position, .. } = event {
            let pixel = Point::new(position.x as f32, position.y as f32);
            let point = arena.under_pixel(graph, context.graphics_context, pixel);
            self.place =
                point.unwrap_or(self.place).inf(&Point::new(6.2, 3.0)).sup(&Point::new(-6.2, -3.3));
        } else if matches!(event, WindowEvent::MouseInput { state: Pressed, .. })
            && arena.seconds() >= self.charged_at
        {
            self.charged_at = arena.seconds() + 5.0;
            self.bomb(graph)?;
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        if Arena::hits_on(graph, context.handle).any(|hit| hit.bullet().is_some()) {
            self.bomb(graph)?;
        }
        suffer(graph, context.handle, self.bar);
        graph[context.handle].local_transform_mut().set_position(self.place.push(0.0));
        Ok(())
    }
}
