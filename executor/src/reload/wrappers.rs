//! Scripts and render passes wrapped so that the engine's calls to them are [`guarded`].

use super::guarded;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        ComponentProvider,
        reflect::{GetField, prelude::*},
        uuid::Uuid,
        visitor::prelude::*,
    },
    engine::GraphicsContext,
    event::Event,
    graph::SceneGraph,
    graphics::error::FrameworkError,
    plugin::error::GameResult,
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
    resource::model::Model,
    scene::Scene,
    script::{
        BaseScript, Script, ScriptContext, ScriptDeinitContext, ScriptMessageContext,
        ScriptMessagePayload, ScriptTrait,
    },
};
use std::{
    any::{Any, TypeId},
    cell::RefCell,
    rc::{Rc, Weak},
};

/// Wraps each script of a scene that is not yet wrapped.
pub fn guard(scene: &mut Scene) {
    for script in scene.graph.linear_iter_mut().flat_map(|node| node.scripts_mut()) {
        if script.query_component_ref::<GuardedScript>().is_none() {
            GuardedScript::wrap(script);
        }
    }
}

/// The same for each loaded prefab, whose instances then have wrapped scripts from their first tick.
pub fn guard_prefabs(resources: &ResourceManager) {
    let resources = resources.state().resources();
    for prefab in resources.iter().filter_map(|resource| resource.try_cast::<Model>()) {
        if let Some(model) = prefab.state().data() {
            // The engine lends a prefab's scene for changing only by reflection.
            model.get_field_mut::<Scene>("scene", &mut |scene| scene.into_iter().for_each(guard));
        }
    }
}

/// Passes for the script inside it in every way, casts included.
#[derive(Debug)]
struct GuardedScript {
    inner: Script,
    /// The engine takes the wrapper for a new script, and calls these first steps again.
    initialized: bool,
    started: bool,
}

impl GuardedScript {
    fn wrap(script: &mut Script) {
        // The engine tells how far a script has come in no other way.
        let summary = script.summary();
        let (initialized, started) =
            (summary.starts_with("init "), summary.starts_with("init start "));
        let inner = std::mem::replace(script, script.clone());
        *script = Script::new(Self { inner, initialized, started });
    }

    fn call(&mut self, method: impl FnOnce(&mut Script) -> GameResult) -> GameResult {
        guarded(|| method(&mut self.inner)).unwrap_or(Ok(()))
    }
}

impl ScriptTrait for GuardedScript {
    fn on_init(&mut self, context: &mut ScriptContext) -> GameResult {
        if self.initialized { Ok(()) } else { self.call(|script| script.on_init(context)) }
    }

    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        if self.started { Ok(()) } else { self.call(|script| script.on_start(context)) }
    }

    fn on_deinit(&mut self, context: &mut ScriptDeinitContext) -> GameResult {
        self.call(|script| script.on_deinit(context))
    }

    fn on_os_event(&mut self, event: &Event<()>, context: &mut ScriptContext) -> GameResult {
        self.call(|script| script.on_os_event(event, context))
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.call(|script| script.on_update(context))
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        self.call(|script| script.on_message(message, context))
    }
}

impl BaseScript for GuardedScript {
    fn clone_box(&self) -> Box<dyn ScriptTrait> {
        Box::new(Self { inner: self.inner.clone(), initialized: false, started: false })
    }

    fn as_any_ref(&self) -> &dyn Any {
        (*self.inner).as_any_ref()
    }

    fn as_any_ref_mut(&mut self) -> &mut dyn Any {
        (*self.inner).as_any_ref_mut()
    }

    fn id(&self) -> Uuid {
        self.inner.id()
    }
}

impl ComponentProvider for GuardedScript {
    fn query_component_ref(&self, kind: TypeId) -> Option<&dyn Any> {
        if kind == TypeId::of::<Self>() {
            Some(self)
        } else {
            (*self.inner).query_component_ref(kind)
        }
    }

    fn query_component_mut(&mut self, kind: TypeId) -> Option<&mut dyn Any> {
        (*self.inner).query_component_mut(kind)
    }
}

impl Visit for GuardedScript {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        (*self.inner).visit(name, visitor)
    }
}

/// The engine's own macro for this needs `Clone`, with which casts would find the wrapper.
macro_rules! forward {
    ($($name:ident(&self $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {
        $(fn $name(&self $(, $argument: $kind)*) $(-> $result)? { Reflect::$name(&self.inner $(, $argument)*) })*
    };
    ($($name:ident(&mut self, $argument:ident: $kind:ty) $(-> $result:ty)?;)*) => {
        $(fn $name(&mut self, $argument: $kind) $(-> $result)? { Reflect::$name(&mut self.inner, $argument) })*
    };
}

impl Reflect for GuardedScript {
    forward! {
        try_clone_box(&self) -> Option<Box<dyn Reflect>>;
        query_derived_types(&self) -> &'static [TypeId];
        type_name(&self) -> &'static str;
        doc(&self) -> &'static str;
        assembly_name(&self) -> &'static str;
        fields_ref(&self, read: &mut dyn FnMut(&[FieldRef]));
        as_any(&self, read: &mut dyn FnMut(&dyn Any));
        as_reflect(&self, read: &mut dyn FnMut(&dyn Reflect));
    }

    forward! {
        fields_mut(&mut self, change: &mut dyn FnMut(&mut [FieldMut]));
        as_any_mut(&mut self, change: &mut dyn FnMut(&mut dyn Any));
        as_reflect_mut(&mut self, change: &mut dyn FnMut(&mut dyn Reflect));
        set(&mut self, value: Box<dyn Reflect>) -> Result<Box<dyn Reflect>, Box<dyn Reflect>>;
    }

    fn source_path() -> &'static str {
        file!()
    }

    fn derived_types() -> &'static [TypeId] {
        &[]
    }

    fn type_assembly_name() -> &'static str {
        env!("CARGO_PKG_NAME")
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        Reflect::into_any(Box::new(self.inner))
    }
}

type Pass = RefCell<dyn SceneRenderPass>;
type Drawn = Result<RenderPassStatistics, FrameworkError>;

/// The render passes that have been wrapped.
#[derive(Default)]
pub struct GuardedPasses(Vec<Weak<Pass>>);

impl GuardedPasses {
    /// Wraps each pass of a plugin's that is not yet wrapped.
    pub fn guard(&mut self, graphics: &mut GraphicsContext, plugin: TypeId) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        self.0.retain(|pass| pass.strong_count() > 0);
        for pass in graphics.renderer.render_passes().to_vec() {
            let is_wrapper =
                self.0.iter().any(|known| std::ptr::addr_eq(known.as_ptr(), Rc::as_ptr(&pass)));
            if !is_wrapper && pass.borrow().source_type_id() == plugin {
                graphics.renderer.remove_render_pass(pass.clone());
                let wrapper: Rc<Pass> = Rc::new(RefCell::new(GuardedPass(pass)));
                self.0.push(Rc::downgrade(&wrapper));
                graphics.renderer.add_render_pass(wrapper);
            }
        }
    }
}

struct GuardedPass(Rc<Pass>);

impl SceneRenderPass for GuardedPass {
    fn on_hdr_render(&mut self, context: SceneRenderPassContext) -> Drawn {
        guarded(|| self.0.borrow_mut().on_hdr_render(context)).unwrap_or(Ok(Default::default()))
    }

    fn on_ldr_render(&mut self, context: SceneRenderPassContext) -> Drawn {
        guarded(|| self.0.borrow_mut().on_ldr_render(context)).unwrap_or(Ok(Default::default()))
    }

    fn source_type_id(&self) -> TypeId {
        self.0.borrow().source_type_id()
    }
}
