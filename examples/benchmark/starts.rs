//! How long a newcomer waits for the first picture, in the real window and in the real page.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

use super::{
    report::{Report, Target},
    timing::median,
};
use crate::Result;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const SCREEN: [i64; 2] = [1920, 1200];
/// Within any window, and away from the pointer.
const WATCHED: [i64; 2] = [200, 200];
const PATIENCE: Duration = Duration::from_secs(20);

/// Kills its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn window(report: &mut Report) -> Result {
    let program = built_program()?;
    for (name, options) in [("usual", ""), ("drawn", "--theme dusk"), ("large", "--cells 200")] {
        let times = (0..5).map(|_| until_first_picture(&program, options));
        report.add(format!("{name}_window_start_ms"), median(times.collect::<Result<_>>()?));
    }
    Ok(())
}

pub fn page(report: &mut Report) -> Result {
    let mut timing = Command::new(Path::new(PROJECT).join(".ci/page"));
    let visits = lines_of_json(timing.arg("time").env("ISOMAZE", built_program()?))?;
    let figure = |key| median(visits.iter().filter_map(|visit| visit[key].as_f64()).collect());
    report.judge("page_first_picture_ms", figure("first_picture_ms"), Target::AtMost(500.0));
    report.add("page_settling_ms", figure("settling_ms"));
    let ratio = figure("settling_ms") / figure("native_ms");
    report.judge("page_settling_against_one_core", ratio, Target::AtMost(2.0));
    report.judge("page_longest_gap_ms", figure("longest_gap_ms"), Target::AtMost(100.0));
    Ok(())
}

/// The path of a release build.
fn built_program() -> Result<String> {
    let build = ["build", "--release", "--message-format=json-render-diagnostics"];
    let messages = lines_of_json(Command::new(env!("CARGO")).args(build))?;
    let path = messages.iter().find_map(|message| message["executable"].as_str());
    Ok(path.ok_or("cargo built no program")?.to_owned())
}

/// The milliseconds until the program has lit a pixel of a black screen of its own.
fn until_first_picture(program: &str, options: &str) -> Result<f64> {
    let (home, [width, height], [x, y]) = (tempfile::tempdir()?, SCREEN, WATCHED);
    let mut server = Command::new("Xvfb");
    server.args(format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp").split(' '));
    server.arg("-fbdir").arg(home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Running(server.spawn().map_err(|cause| format!("Xvfb: {cause}"))?);
    let mut number = String::new();
    BufReader::new(server.0.stdout.as_mut().ok_or("Xvfb is mute")?).read_line(&mut number)?;
    let mut screen = File::open(home.path().join("Xvfb_screen0"))?;

    let mut window = Command::new(program);
    window.args(["--seed", "7"]).args(options.split_whitespace()).env_clear();
    window.env("HOME", home.path()).env("DISPLAY", format!(":{}", number.trim()));
    let (start, mut pixel) = (Instant::now(), [0; 3]);
    let _window = Running(window.stderr(Stdio::null()).spawn()?);
    while pixel == [0; 3] {
        if start.elapsed() > PATIENCE {
            return Err("the window showed nothing".into());
        }
        sleep(Duration::from_millis(1));
        screen.seek(SeekFrom::End(4 * (x - width * (height - y))))?;
        screen.read_exact(&mut pixel)?;
    }
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

fn lines_of_json(command: &mut Command) -> Result<Vec<Value>> {
    let output = command.current_dir(PROJECT).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{} failed", command.get_program().display()).into());
    }
    let lines = output.stdout.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}
