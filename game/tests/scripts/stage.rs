//! Scenes for tests: built in code, or opened from the data folder.

use fyrox::{
    asset::untyped::UntypedResource,
    core::{color_gradient::ColorGradient, math::curve::Curve},
    engine::{Engine, executor::Executor},
    plugin::{DynamicPlugin, Plugin},
    scene::{base::BaseBuilder, collider::BitMask, pivot::PivotBuilder},
};
pub use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::{
    any::TypeId,
    cell::Cell,
    ops::{Deref, DerefMut},
    path::{Path, PathBuf},
    rc::Rc,
    sync::LazyLock,
};
pub use stormbow_game::kit::{Point, engine::*, *};
use stormbow_game::{
    Game,
    files::DataFolder,
    scenes::{self, Setting},
    simulate::{Simulation, headless_engine},
};

/// A script with its defaults but for some fields: `with!(Weapon { nock: 1.0 })`.
macro_rules! with {
    ($script:ty { $($($field:ident).+: $value:expr),* $(,)? }) => {{
        let mut script = <$script>::default();
        $(*script.$($field).+ = $value;)*
        script
    }};
}

/// The same cases on every run, and no files written.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The point this far to the right of the origin and this far up.
pub fn at(right: f32, up: f32) -> Point {
    direction(0.0) * right + Point::y() * up
}

#[track_caller]
pub fn assert_near(found: &[f32], expected: &[f32]) {
    let near = found.len() == expected.len()
        && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-3);
    assert!(near, "found {found:?}, expected {expected:?}");
}

pub fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn data() -> DataFolder {
    DataFolder::on_disk(&project().join("data")).unwrap()
}

/// The shipped data, in memory as an installed game has it, with one file replaced.
pub fn data_with(name: &str, contents: Vec<u8>) -> DataFolder {
    static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
        let (data, root) = (data(), data().path(""));
        let entry = |file: PathBuf| {
            (file.strip_prefix(&root).unwrap().to_owned(), data.read(&file).unwrap())
        };
        data.files_in(&root).into_iter().map(entry).collect()
    });
    let contents: &[u8] = contents.leak();
    DataFolder::in_memory(
        FILES
            .iter()
            .map(|(file, usual)| (&**file, if file == Path::new(name) { contents } else { usual })),
    )
}

/// A mod in a folder that lasts as long as this does.
pub struct Mod(tempfile::TempDir);

impl Mod {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// One of the shipped files, with some of its text replaced once.
    pub fn changing(name: &str, old: &str, new: &str) -> Self {
        let text = read(&format!("data/{name}"));
        assert!(text.contains(old), "{name} has no {old}");
        Self::of(&[(name, &text.replacen(old, new, 1))])
    }

    pub fn data(&self) -> DataFolder {
        data().under_mod(self.0.path()).unwrap()
    }
}

pub fn read(file: &str) -> String {
    std::fs::read_to_string(project().join(file)).unwrap()
}

/// Opens a scene's text with the shipped assets and some `--set` changes.
pub fn open(engine: &Engine, text: &str, settings: &[&str]) -> Result<Scene, String> {
    data().serve(&engine.resource_manager);
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    scenes::open_with(Path::new("test.rgs"), text.as_bytes(), &scenes::parts(engine), &settings)
}

pub struct Stage(Simulation);

impl Stage {
    pub fn empty() -> Self {
        Self(Simulation::new(headless_engine(), Scene::new()))
    }

    pub fn shipped(scene: &str, settings: &[&str]) -> Self {
        Self::on(headless_engine(), scene, settings)
    }

    pub fn on(engine: Executor, scene: &str, settings: &[&str]) -> Self {
        let scene = open(&engine, &read(&format!("data/scenes/{scene}.rgs")), settings).unwrap();
        Self(Simulation::new(engine, scene))
    }

    /// A weapon at the origin, and the pool that it uses.
    pub fn armed(mut weapon: Weapon, pool: BulletPool) -> (Self, Handle<Node>, Handle<Node>) {
        let mut stage = Self::empty();
        let pool = stage.add(Point::zeros(), pool);
        *weapon.pool = pool;
        let weapon = stage.add(Point::zeros(), weapon);
        (stage, weapon, pool)
    }

    pub fn graph(&mut self) -> &mut Graph {
        &mut self.0.scene_mut().graph
    }

    pub fn add(&mut self, position: Point, script: impl ScriptTrait) -> Handle<Node> {
        let node = PivotBuilder::new(BaseBuilder::new().with_name("Node").with_script(script))
            .build(self.graph())
            .to_base();
        self.place(node, position);
        node
    }

    pub fn target(&mut self, position: Point, radius: f32) -> Handle<Node> {
        self.add(position, with!(Hitbox { radius: radius }))
    }

    pub fn place(&mut self, node: Handle<Node>, position: Point) {
        self.graph()[node].local_transform_mut().set_position(position.to_homogeneous());
    }

    pub fn named(&self, name: &str) -> Handle<Node> {
        self.scene().graph.find_by_name_from_root(name).unwrap().0
    }

    pub fn position(&self, node: Handle<Node>) -> Point {
        Placement::of(&self.scene().graph, node).unwrap().origin
    }

    pub fn script<T: ScriptTrait>(&mut self, node: Handle<Node>) -> &mut T {
        self.graph()[node].try_get_script_mut().unwrap()
    }

    pub fn arena(&mut self) -> &mut Arena {
        self.0.arena_mut().unwrap()
    }

    pub fn hold(&mut self, point: Point) {
        self.command(Command::Aim(point));
        self.command(Command::Press);
    }

    pub fn fire(&mut self, pool: Handle<Node>, from: Point, degrees: f32) -> BulletId {
        let pool = self.script::<BulletPool>(pool);
        pool.fire(pool.shot(from, direction(degrees))).unwrap()
    }

    pub fn bullets(&mut self, pool: Handle<Node>) -> Vec<Bullet> {
        self.script::<BulletPool>(pool).bullets().collect()
    }

    /// The headings of a pool's flying bullets, lowest first.
    pub fn headings(&mut self, pool: Handle<Node>) -> Vec<f32> {
        let mut headings: Vec<_> =
            self.bullets(pool).iter().map(|bullet| heading(bullet.velocity)).collect();
        headings.sort_by(f32::total_cmp);
        headings
    }

    pub fn counts(&mut self, pool: Handle<Node>) -> Counts {
        self.script::<BulletPool>(pool).counts()
    }

    /// Runs for some seconds, in ticks of one length.
    pub fn pass(&mut self, seconds: f32, tick: f32) {
        (0..(seconds / tick).round() as u32).for_each(|_| self.tick(tick));
    }

    /// Runs some ticks, and gives every hit in them.
    pub fn hits(&mut self, ticks: u32) -> Vec<Hit> {
        (0..ticks)
            .flat_map(|_| {
                self.run(1);
                self.arena().hits().to_vec()
            })
            .collect()
    }

    /// Runs some ticks, and gives the node that each hit struck.
    pub fn struck(&mut self, ticks: u32) -> Vec<Handle<Node>> {
        self.hits(ticks).iter().map(Hit::target).collect()
    }

    /// The paths of one node's lightning, each with its points.
    pub fn paths(&self, node: Handle<Node>) -> Vec<(stormbow_game::kit::Path, Vec<Point>)> {
        let graph = &self.scene().graph;
        let bolts = Arena::of(graph).unwrap().bolts();
        let paths = graph[node].try_get_script::<Lightning>().unwrap().paths(bolts);
        paths.iter().map(|path| (*path, bolts.points(path).to_vec())).collect()
    }

    pub fn points(&self, node: Handle<Node>) -> Vec<Vec<Point>> {
        self.paths(node).into_iter().map(|(_, points)| points).collect()
    }
}

impl Deref for Stage {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.0
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.0
    }
}

/// One setting of a script.
pub struct ScriptField {
    pub path: String,
    /// As `--set` takes it.
    pub value: String,
    pub is_numeric: bool,
    pub range: Option<(f64, f64)>,
    pub tooltip: String,
}

/// Every setting of a script, nested ones too.
pub fn fields(script: &dyn Reflect) -> Vec<ScriptField> {
    let mut found = Vec::new();
    let mut note = |path: &str, field: Option<&FieldRef>, value: &dyn Reflect| {
        value.as_inheritable_variable(&mut |variable| {
            let (Some(value), Some(field)) =
                (variable.map(|variable| variable.inner_value_ref()), field)
            else {
                return;
            };
            let any = value.as_any_raw();
            let text = match (
                any.downcast_ref::<f32>(),
                any.downcast_ref::<Point>(),
                any.downcast_ref::<Color>(),
            ) {
                (Some(number), ..) => number.to_string(),
                (_, Some(point), _) => format!("{},{}", point.x, point.y),
                (.., Some(Color { r, g, b, a })) => format!("{r},{g},{b},{a}"),
                _ if any.is::<Curve>() || any.is::<ColorGradient>() => "none".to_owned(),
                _ if let Some(BitMask(groups)) = any.downcast_ref() => {
                    if *groups == 0 { "none" } else { "all" }.to_owned()
                }
                _ if any.downcast_ref() == Some(&Handle::<Node>::NONE) => "none".to_owned(),
                _ => format!("{value:?}").replace("None", "none"),
            };
            found.push(ScriptField {
                path: path.to_owned(),
                value: text,
                is_numeric: any.is::<f32>() || any.is::<u32>() || any.is::<Point>(),
                range: field.min_value.zip(field.max_value),
                tooltip: field.doc.split_whitespace().collect::<Vec<_>>().join(" "),
            });
        });
    };
    script.enumerate_fields_recursively(&mut note, &[TypeId::of::<UntypedResource>()]);
    found
}

/// Makes the engine put every script through a hot reload, with the same code on both sides.
struct SameCode(Game, Rc<Cell<bool>>);

impl DynamicPlugin for SameCode {
    fn display_name(&self) -> String {
        String::new()
    }

    fn is_reload_needed_now(&self) -> bool {
        self.1.get()
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        &self.0
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        &mut self.0
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        fill: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        self.1.set(false);
        self.0 = Game::default();
        fill(&mut self.0)
    }
}

/// An engine that reloads its scripts at the end of each tick in which the flag is set.
pub fn reloading_engine() -> (Executor, Rc<Cell<bool>>) {
    let (mut engine, wanted) = (Executor::new(None), Rc::new(Cell::new(false)));
    engine.add_dynamic_plugin_custom(SameCode(Game::default(), wanted.clone()));
    (engine, wanted)
}
