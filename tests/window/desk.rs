//! A display and a home folder of a test's own, and the program running on them.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use isomaze::{
    document::{Opened, Stage},
    files::read,
    scene::Pixel,
};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

/// Kills its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An Xvfb screen of 1920×1200.
pub struct Desk {
    _server: Running,
    display: String,
    home: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(server.expect("these tests need Xvfb: install xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            home: TempDir::new().unwrap(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The program, with nothing of the real desktop in reach. Its `PATH` is `bin` in the home.
    pub fn isomaze(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isomaze"));
        command.args(arguments.split_whitespace()).current_dir(self.home.path()).env_clear();
        command.env("HOME", self.home.path()).env("DISPLAY", &self.display);
        let no_bus = format!("unix:path={}", self.path("no-bus").display());
        command.env("PATH", self.path("bin")).env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        command
    }

    /// Opens a window at a display scale, and waits for its first frame.
    pub fn open(&self, arguments: &str, scale: f64) -> Window<'_> {
        let process =
            self.isomaze(arguments).env("WINIT_X11_SCALE_FACTOR", scale.to_string()).spawn();
        let mut process = Running(process.unwrap());
        let search = format!("search --all --onlyvisible --pid {} --name ^isomaze", process.0.id());
        let id = until("the window appears", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "the program has ended");
            self.xdotool(&search).trim().parse().ok()
        });
        let window = Window { desk: self, process, id };
        window.xdotool("windowfocus --sync WINDOW");
        until("the first frame", || window.pixels().iter().any(|&pixel| pixel != 0).then_some(()));
        window
    }

    fn xdotool(&self, line: &str) -> String {
        let output =
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("these tests need xdotool: install it").stdout).unwrap()
    }

    /// Waits for a picture or a document to appear, and takes it away.
    pub fn take(&self, name: &str) -> Stage {
        let path = self.path(name);
        until(name, || path.exists().then_some(()));
        let Opened::Document(document) = read::open(&path).unwrap() else { panic!("no document") };
        fs::remove_file(path).unwrap();
        Stage::new(*document).unwrap()
    }
}

pub struct Window<'a> {
    desk: &'a Desk,
    process: Running,
    id: u32,
}

impl Window<'_> {
    /// Runs xdotool commands, in which `WINDOW` stands for this window.
    pub fn xdotool(&self, line: &str) -> &Self {
        self.desk.xdotool(&line.replace("WINDOW", &self.id.to_string()));
        self
    }

    /// Presses keys by xdotool's names, such as `ctrl+s Up Up`.
    pub fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key {keys}"))
    }

    pub fn point(&self, at: Pixel) -> &Self {
        self.xdotool(&format!("mousemove --window WINDOW {} {}", at.x as i32, at.y as i32))
    }

    /// Presses X11's button `button` at the first point, and releases it at the last.
    pub fn drag(&self, button: u8, points: &[Pixel]) -> &Self {
        self.point(points[0]).xdotool(&format!("mousedown {button}"));
        points[1..].iter().for_each(|&point| _ = self.point(point));
        self.xdotool(&format!("mouseup {button}"))
    }

    /// What the X server shows, as `0x00RRGGBB`.
    pub fn pixels(&self) -> Vec<u32> {
        let (server, _) = x11rb::connect(Some(&self.desk.display)).unwrap();
        let size = server.get_geometry(self.id).unwrap().reply().unwrap();
        let image =
            server.get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, size.width, size.height, !0);
        let bytes = image.unwrap().reply().unwrap().data;
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }

    /// Waits for a whole second in which none of its threads runs at all.
    pub fn assert_falls_asleep(&self) {
        let run_times = || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
            let counts = threads
                .flatten()
                .flat_map(|thread| fs::read_to_string(thread.path().join("status")));
            let counts = counts.collect::<String>();
            let activity =
                |line: &&str| line.contains("ctxt_switches") || line.starts_with("State");
            counts.lines().filter(activity).collect::<String>()
        };
        until("the program sleeps", || {
            let before = run_times();
            sleep(Duration::from_secs(1));
            (run_times() == before && !before.contains("running")).then_some(())
        });
    }

    /// Presses Ctrl+Q, and checks that the program ends well.
    pub fn quit(mut self) {
        self.keys("ctrl+q");
        assert!(until("the program ends", || self.process.0.try_wait().unwrap()).success());
    }
}

/// Tries again and again until there is a value.
#[track_caller]
pub fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "waited in vain for: {what}");
        sleep(Duration::from_millis(30));
    }
}
