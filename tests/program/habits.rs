//! What any well-behaved command does.

use std::{
    io::{self, BufRead, BufReader},
    process::Stdio,
};

use crate::home::{Home, Ran};

#[test]
fn it_tells_its_version() {
    assert_eq!(Home::new().ok("--version"), format!("isomaze {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_example_in_the_help_is_good_usage() {
    let home = Home::new();
    for command in ["", "render", "pick", "info", "wallpaper", "live", "theme", "completions"] {
        let help = home.ok(&format!("{command} --help"));
        let examples = help.split_once("Example").expect(command).1.lines().skip(1);
        for example in examples.map(str::trim) {
            let line = example.split("  ").next().unwrap().split(['>', '&']).next().unwrap();
            // Asking for help last has the arguments read, and nothing done.
            home.ok(&format!("{} --help", line.trim_end_matches("--help").replace("isomaze", "")));
        }
    }
}

#[test]
fn every_listed_name_can_be_asked_for() {
    let home = Home::new();
    for (topic, least) in [("theme", 12), ("algorithm", 13), ("shape", 6)] {
        let list = home.ok(&format!("list {topic}s"));
        assert!(list.lines().count() >= least);
        for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
            assert_eq!(home.info(&format!("--cells 2 --{topic} {name}"))[topic], name);
        }
    }
}

#[test]
fn completions_know_the_commands_and_the_options() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = home.ok(&format!("completions {shell}"));
        assert!(script.contains("wallpaper") && script.contains("block-size"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    for line in ["list themes", "info --cells 2", "theme", "completions bash", "--help"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let ran = Ran::new(line, home.isomaze(line).stdout(writer).output().unwrap());
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn results_that_cannot_be_written_are_a_failure() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = Home::new().isomaze("list shapes").stdout(full).output().unwrap();
    Ran::new("list shapes", output).fails(1, "space");
}

#[test]
fn a_maze_that_would_take_minutes_is_announced_first() {
    let home = Home::new();
    let mut slow = home.isomaze("info --algorithm aldous-broder --cells 1x1000000");
    let mut child = slow.stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.unwrap().unwrap().starts_with("warning: aldous-broder"));
    assert_eq!(home.run("info --algorithm aldous-broder --cells 50").err, "");
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_points_to_render() {
    Home::new().run("--cells 2").fails(1, "isomaze render");
}
