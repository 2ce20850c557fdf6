//! The program on a terminal, which `script` provides.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

#[test]
fn long_work_shows_its_progress() {
    let program = shlex::try_quote(env!("CARGO_BIN_EXE_isomaze")).unwrap();
    let endless = "--algorithm origin-shift:endless --step 1000000000";
    let line = format!("stty cols 80; exec {program} info --no-config --seed 1 {endless}");
    let mut script = Command::new("script");
    script.args(["-qc", &line, "/dev/null"]).env("TERM", "xterm");
    let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();

    let mut shown = Vec::new();
    BufReader::new(script.stdout.as_mut().unwrap()).read_until(b'%', &mut shown).unwrap();
    // Its terminal hangs up, which ends the program.
    script.kill().unwrap();
    script.wait().unwrap();
    let shown = String::from_utf8_lossy(&shown);
    assert!(shown.contains("Making the maze") && !shown.contains("passages"), "{shown}");
}
