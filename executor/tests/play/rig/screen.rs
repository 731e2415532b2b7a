//! Xvfb with a window manager, and a program running on it.

use super::Picture;
use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Long enough for a cold build of the plugin on a slow machine; nothing waits for it to pass.
const PATIENCE: Duration = Duration::from_secs(240);

const WIDTH: usize = 2000;
const HEIGHT: usize = 1200;

/// Software OpenGL takes every core, so window tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A child that is killed when its test ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Screen {
    _manager: Process,
    _server: Process,
    display: String,
    pub folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let folder = tempfile::tempdir().unwrap();
        let start = |command: &mut Command| {
            let mut child = command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("`./run setup` installs Xvfb and openbox");
            let mut ready = String::new();
            BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut ready).unwrap();
            (Process(child), ready)
        };
        let (server, number) = start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nocursor", "-screen", "0"])
                .args([&format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"])
                .arg(folder.path()),
        );
        let display = format!(":{}", number.trim());
        let (manager, _) = start(
            Command::new("openbox")
                .args(["--startup", "echo ready"])
                .env("DISPLAY", &display)
                .env("HOME", folder.path()),
        );
        let screen = Self { _manager: manager, _server: server, display, folder, _turn: turn };
        // In the middle, where it starts, the pointer would light one of the title's buttons.
        screen.run(Command::new("xdotool").args(["mousemove", "0", "0"]));
        screen
    }

    /// Has a program use this display, and a profile of its own.
    pub fn hosting<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_DATA_HOME", self.folder.path())
    }

    /// Runs a program to its end, which must be a good one.
    pub fn run(&self, command: &mut Command) {
        let output = self.hosting(command).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    /// Starts a program, and waits for its window.
    pub fn start(&self, command: &mut Command) -> App<'_> {
        let log = self.folder.path().join("output");
        let output = File::create(&log).unwrap();
        let command = self.hosting(command);
        let process =
            Process(command.stderr(output.try_clone().unwrap()).stdout(output).spawn().unwrap());
        let mut app = App { screen: self, process, log, window: String::new(), size: (0, 0) };
        app.wait("a window", |app| {
            // The focus alone proves nothing: the window manager goes on naming a killed program's
            // window, and the next program's gets the same number.
            let id = app.process.0.id();
            app.window = app.xdotool(&format!("search --all --onlyvisible --pid {id}"));
            let is_focused = app.window == app.xdotool("getactivewindow");
            app.measure().filter(|_| is_focused)
        });
        app
    }
}

pub struct App<'a> {
    screen: &'a Screen,
    process: Process,
    log: PathBuf,
    window: String,
    /// As it was last seen.
    pub size: (usize, usize),
}

impl App<'_> {
    /// Runs xdotool; `W` stands for the window.
    pub fn xdotool(&self, arguments: &str) -> String {
        self.ask("xdotool", arguments)
    }

    fn ask(&self, tool: &str, arguments: &str) -> String {
        let arguments =
            arguments.split(' ').map(|word| if word == "W" { &self.window } else { word });
        let output =
            Command::new(tool).args(arguments).env("DISPLAY", &self.screen.display).output();
        String::from_utf8(output.expect("`./run setup` installs it").stdout)
            .unwrap()
            .trim()
            .to_owned()
    }

    /// Notes the window's size and gives its corner, if all of it is on the screen. A window can be
    /// moved or maximised after it first shows, so each picture asks anew.
    fn measure(&mut self) -> Option<(usize, usize)> {
        // With no window to name, xwininfo would wait for a click.
        let report = self.ask("xwininfo", &format!("-id {}", self.window.parse::<u32>().ok()?));
        let number = |key: &str| -> Option<usize> {
            report.lines().find_map(|line| line.trim().strip_prefix(key))?.trim().parse().ok()
        };
        let (left, top) = (number("Absolute upper-left X:")?, number("Absolute upper-left Y:")?);
        self.size = (number("Width:")?, number("Height:")?);
        (left + self.size.0 <= WIDTH && top + self.size.1 <= HEIGHT).then_some((left, top))
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        self.xdotool(&format!("windowmove W 10 30 windowsize W {width} {height}"));
        self.wait("the new size", |app| app.measure().filter(|_| app.size == (width, height)));
    }

    /// Polls until there is an answer. Fails, with the program's output, if it exits first.
    pub fn wait<T>(&mut self, what: &str, mut answer: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(answer) = answer(self) {
                return answer;
            }
            let running = self.process.0.try_wait().unwrap().is_none();
            assert!(
                running && start.elapsed() < PATIENCE,
                "never saw {what}; the output was:\n{}",
                self.output()
            );
            sleep(Duration::from_millis(20));
        }
    }

    pub fn picture(&mut self) -> Picture {
        self.see("the whole window", |_| true)
    }

    /// Waits for a picture that passes a test.
    pub fn see(&mut self, what: &str, passes: impl Fn(&Picture) -> bool) -> Picture {
        self.wait(what, |app| {
            let corner = app.measure()?;
            let screen = fs::read(app.screen.folder.path().join("Xvfb_screen0")).unwrap();
            Some(Picture::from_xwd(&screen, corner, app.size)).filter(&passes)
        })
    }

    pub fn output(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits until the output has said something this many times.
    pub fn hear(&mut self, words: &str, times: usize) {
        self.wait(words, |app| (app.output().matches(words).count() >= times).then_some(()));
    }

    /// Resident memory, in MB.
    pub fn memory(&self) -> f32 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f32>().unwrap() / 1024.0
    }

    /// The processor time that it has used, in hundredths of a second.
    pub fn busy_time(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
        status.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    }

    /// Closes the window as its title bar's button does, and gives the exit status. Alt+F4 would not
    /// do: the window manager can miss the first key that is pressed on a display.
    pub fn close(self) -> Option<i32> {
        self.ask("wmctrl", "-i -c W");
        self.exit_status()
    }

    /// Sends it SIGTERM, and gives the exit status.
    pub fn terminate(self) -> Option<i32> {
        let kill = format!("kill -TERM {}", self.process.0.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self.exit_status()
    }

    fn exit_status(mut self) -> Option<i32> {
        self.wait("it exit", |app| app.process.0.try_wait().unwrap()).code()
    }
}
