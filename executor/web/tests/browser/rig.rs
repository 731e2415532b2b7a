//! A player at a browser: what they do, and what they see.

use crate::{
    driver::{self, DevTools},
    site::Site,
};
use fantoccini::{Client, Locator, wd::WindowHandle};
use image::RgbImage;
use serde_json::{Value, json};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};
use tempfile::TempDir;
use tokio::runtime::Runtime;

const PATIENCE: Duration = Duration::from_secs(300);
/// Each browser draws with all the cores that there are.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
const KEEP_THE_CONSOLE: &str = "window.heard = [];
    for (const kind of ['log', 'error']) console[kind] = (line) => heard.push(String(line));";

/// A point of the page, in its own pixels.
pub type Point = [u32; 2];

fn target() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// What the desktop's `stormbow simulate` prints, given a file after its other arguments.
pub fn simulate(arguments: &str, file: &Path) -> Value {
    let mut command = Command::new(target().join("debug/stormbow"));
    let output = command.arg("simulate").args(arguments.split(' ')).arg(file).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

pub struct Browser {
    pub site: Site,
    /// Its downloads land here.
    pub folder: TempDir,
    client: Client,
    driver: Child,
    runtime: Runtime,
    _turn: MutexGuard<'static, ()>,
}

impl Browser {
    /// With a blank tab of 1280 × 720.
    pub fn new() -> Self {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let (runtime, folder) = (Runtime::new().unwrap(), tempfile::tempdir().unwrap());
        let site = runtime.block_on(Site::serve(&target().join("package/web")));
        let (driver, client) = runtime.block_on(driver::start(folder.path()));
        let browser = Self { site, folder, client, driver, runtime, _turn };
        browser.prepare_tab();
        browser
    }

    fn prepare_tab(&self) {
        self.set_screen([1280, 720], 1, false);
        self.before_each_page(KEEP_THE_CONSOLE);
    }

    pub fn tell(&self, command: &'static str, parameters: Value) -> Value {
        self.runtime.block_on(self.client.issue_cmd(DevTools(command, parameters))).unwrap()
    }

    pub fn set_screen(&self, [width, height]: Point, density: u32, is_touched: bool) {
        self.tell(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": is_touched, "maxTouchPoints": 5 }),
        );
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": density, "mobile": is_touched });
        self.tell("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn before_each_page(&self, script: &str) {
        self.tell("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    pub fn go(&self, address: &str) {
        self.runtime.block_on(self.client.goto(address)).unwrap();
    }

    /// Opens the game, or opens it again, and waits until it is drawn.
    pub fn open(&self) {
        self.go(&self.site.address);
        self.wait_until("loading.hidden");
    }

    /// Turns to a new tab, and gives the one that it has left.
    pub fn new_tab(&self) -> WindowHandle {
        let old = self.runtime.block_on(self.client.window()).unwrap();
        self.turn_to(self.runtime.block_on(self.client.new_window(true)).unwrap().handle);
        self.prepare_tab();
        old
    }

    pub fn turn_to(&self, tab: WindowHandle) {
        self.runtime.block_on(self.client.switch_to_window(tab)).unwrap();
    }

    /// The value of an expression in the page.
    pub fn ask(&self, expression: &str) -> Value {
        self.runtime
            .block_on(self.client.execute(&format!("return {expression}"), Vec::new()))
            .unwrap()
    }

    /// The contents of a file in the page's storage.
    pub fn stored(&self, file: &str) -> Option<Value> {
        let text = self.ask(&format!("localStorage['stormbow/{file}']"));
        Some(serde_json::from_str::<Value>(text.as_str()?).unwrap()["data"].take())
    }

    pub fn picture(&self) -> RgbImage {
        let png = self.runtime.block_on(self.client.screenshot()).unwrap();
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// Tries something until it gives a value. If it never does, a screenshot is kept.
    pub fn wait<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            if let Some(value) = found() {
                return value;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
            "{}.png",
            std::thread::current().name().unwrap_or("browser").replace("::", "-")
        ));
        self.picture().save(&file).unwrap();
        panic!(
            "waited in vain for {what}; see {}; the console has {}",
            file.display(),
            self.ask("heard")
        );
    }

    pub fn wait_until(&self, expression: &str) {
        self.wait(expression, || (self.ask(expression) == true).then_some(()));
    }

    pub fn see(&self, what: &str, is_shown: impl Fn(&RgbImage) -> bool) {
        self.wait(what, || is_shown(&self.picture()).then_some(()));
    }

    /// Waits for the gold edge of the lit button, whose top passes through a point.
    pub fn see_lit(&self, what: &str, [x, top]: Point) {
        let is_gold = |[red, green, blue]: [u8; 3]| red > 200 && green > 165 && red - 60 > blue;
        self.see(what, |picture| (top - 2..top + 4).any(|y| is_gold(picture[(x, y)].0)));
    }

    /// Waits for a download, and gives its path.
    pub fn download(&self, name: &str) -> PathBuf {
        let file = self.folder.path().join(name);
        self.wait(name, || fs::metadata(&file).ok().filter(|file| file.len() > 0));
        file
    }

    /// Answers the page's request for a file.
    pub fn choose(&self, file: &Path) {
        let input = self.runtime.block_on(self.client.find(Locator::Id("file"))).unwrap();
        self.runtime.block_on(input.send_keys(file.to_str().unwrap())).unwrap();
    }

    /// `kind` is `Moved`, `Pressed` or `Released`.
    pub fn mouse(&self, kind: &str, [x, y]: Point) {
        let button = if kind == "Moved" { "none" } else { "left" };
        let event = json!({ "type": format!("mouse{kind}"), "x": x, "y": y, "button": button, "clickCount": 1 });
        self.tell("Input.dispatchMouseEvent", event);
    }

    /// Clicks the button whose top passes through a point, once it is lit.
    pub fn click(&self, what: &str, [x, top]: Point) {
        self.mouse("Moved", [x, top + 20]);
        self.see_lit(what, [x, top]);
        self.mouse("Pressed", [x, top + 20]);
        self.mouse("Released", [x, top + 20]);
    }

    /// Presses and releases a key, by its `code`.
    pub fn key(&self, code: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.tell("Input.dispatchKeyEvent", json!({ "type": kind, "code": code, "key": code }));
        }
    }

    /// `kind` is `Start`, `Move` or `End`.
    pub fn finger(&self, kind: &str, id: u32, [x, y]: Point) {
        let event = json!({ "type": format!("touch{kind}"), "touchPoints": [{ "id": id, "x": x, "y": y }] });
        self.tell("Input.dispatchTouchEvent", event);
    }

    pub fn tap(&self, point: Point) {
        self.finger("Start", 0, point);
        self.finger("End", 0, point);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.runtime.block_on(self.client.clone().close()).ok();
        self.driver.kill().and_then(|()| self.driver.wait()).ok();
    }
}
