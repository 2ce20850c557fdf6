//! Bad usage ends with 2 and any other failure with 1, each with its cause and nothing written.

use crate::home::Home;

#[test]
fn bad_usage_is_named() {
    let home = Home::new();
    home.write("a.txt", "#####\n#S.G#\n#####");
    for (options, words) in [
        ("--cells 0", "cells"),
        ("--cells 3x", "CxR"),
        ("--seed -1", "seed"),
        ("--seed 18446744073709551616", "seed"),
        ("--algorithm wilsen", "did you mean `wilson`"),
        ("--algorithm prim:pick=oldest", "prim"),
        ("--algorithm eller --shape hex --cells 3", "eller"),
        ("--shape triangle --cells 1x9", "not connected"),
        ("--shape hex --weave", "weave"),
        ("--wrap tile", "set `frame` to `tile`"),
        ("--wrap torus --frame tile", "--wrap"),
        ("--levels 0", "levels"),
        ("--cells 3 --level 2", "1 to 1"),
        ("--invert-mask", "--mask"),
        ("--text 迷", "迷"),
        ("--cells 3 --start 0,0", "inside a wall"),
        ("--cells 3 --mark 7,0", "off the board"),
        ("--cells 3 --toggle -1,0", "off the board"),
        ("--cells 3 --mark 1,1:6", "1 to 5"),
        ("--outline star --shape sphere", "no flat face"),
        ("--shape penrose --frame tile", "cannot be wrapped"),
        ("--shape voronoi --cells 800", "524288"),
        ("--cells 3 --cube 1,1", "BLOCK@LEVEL"),
        ("--cells 3 --cube 1,1@256", "0 to 255"),
        ("--cells 3 --cube 1,1@0:#ff000080", "opaque"),
        ("--cells 3 --cube 7,0@0", "--cube: block 7,0 is off the board"),
        ("--cells 3 --blank --step 2", "has no carving"),
        ("--cells 3 --shape hex --goal 1,1", "index"),
        ("--theme clasic", "did you mean `classic`"),
        ("--colors drakula", "did you mean `dracula`"),
        ("--colors red,blurple", "blurple"),
        ("--rotate 45", "90"),
        ("--supersample 9", "1 to 8"),
        ("--frame cover", "fill"),
        ("a.txt --shape hex", "read as blocks"),
        ("a.txt --step 3", "read as blocks"),
        ("--sede 1", "--seed"),
    ] {
        home.run(&format!("render -o out.png {options}")).fails(2, words);
    }
    assert!(!home.path("out.png").exists());
    home.run("render").fails(2, "--output");
    home.run("render -o out.bmp").fails(2, "png");
    home.run("-o out.bmp").fails(2, "png");
    home.run("render -o out.txt --shape hex").fails(2, "square");
    // This maze would take hours, so the size must be refused first.
    let slow = "--algorithm aldous-broder --cells 1x1000000";
    home.run(&format!("render -o out.gif --size 8k {slow}")).fails(2, "2^24");
    home.run("pick").fails(2, "--at");
    home.run("info --theme xylophone").fails(2, "`isomaze list themes`");
    home.run("info --theme nord").fails(2, "--colors nord");
    home.run("info --shape hex --mark 1,1").fails(2, "`isomaze pick`");
    home.run("live --fps 0").fails(2, "from 1 to 240");
    home.run("list colours").fails(2, "themes");
    home.run("rendr -o out.png").fails(2, "`render`");
    home.run("--seed 1 info").fails(2, "comes first");
}

#[test]
fn a_stray_word_gets_advice_and_a_missing_file_does_not() {
    let home = Home::new();
    home.run("themes").fails(2, "isomaze list themes");
    home.run("play").fails(2, "--mode play");
    home.run("info --weave true").fails(2, "--weave=true");
    home.run("info --colors red blue").fails(2, "commas");
    home.run("info --text Hello World").fails(2, "quotes");
    home.run("info --text Hello maze.txt").fails(1, "maze.txt");
    home.run("info red").fails(1, "red");
}

#[test]
fn no_number_may_be_nan_infinite_or_out_of_range() {
    let home = Home::new();
    let numbers = ["braid", "block-size", "perspective", "wall-height", "wall-width", "duration"];
    for bad in ["nan", "inf", "-inf", "1e999", "1e30", "-1e30"] {
        for option in numbers {
            home.run(&format!("render -o a.gif --{option}={bad}")).fails(2, "");
        }
        for option in ["origin", "focus", "at"] {
            home.run(&format!("pick --at 1,1 --{option} {bad},0.5")).fails(2, option);
        }
    }
}

#[test]
fn other_failures_name_the_file() {
    let home = Home::new();
    home.ok("render -o good.toml --cells 3 --mark 1,1");
    let good = home.text("good.toml");
    home.write("newer.toml", good.replace("version = ", "version = 7"));
    home.write("damaged.toml", good.replace("blocks = \"8\"", "blocks = \"800\""));
    home.write("unfit.toml", good.replace("\"square\"", "\"hex\"").replace("backtracker", "eller"));
    for (line, words) in [
        ("info unfit.toml", "unfit.toml: the document is damaged: in `maze`, eller"),
        ("info gone.png", "gone.png"),
        ("info --mask gone.txt", "gone.txt"),
        ("info --theme gone.toml", "gone.toml"),
        ("info newer.toml", "version 7"),
        ("info damaged.toml", "damaged.toml: the document is damaged: in `edits.marks`"),
        ("info damaged.toml --mark 1,1", "damaged"),
        ("info -", "standard input"),
        ("render -o gone/a.png --size 9x9", "gone"),
    ] {
        home.run(line).fails(1, words);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn limits_are_refused_within_a_gibibyte() {
    use crate::home::{PROGRAM, Ran};

    let home = Home::new();
    home.ok("render -o good.toml --cells 3");
    home.write("huge.toml", home.text("good.toml").replace("cells = \"3\"", "cells = \"60000\""));
    for (options, code, limit) in [
        ("--size 32769x1", 2, "32768"),
        ("--size 32768x32768", 2, "2^29"),
        ("--cells 2049", 2, "2^22"),
        ("--cells 4294967295", 2, "2^22"),
        ("--cells 99999999999999999999", 2, "2^22"),
        ("--cells 4294967295 --shape sphere", 2, "2^22"),
        ("--cells 1000 --levels 5", 2, "2^22"),
        ("--cells 900 --shape cube", 2, "2^22"),
        ("--cells 4000000000 --text Hi", 2, "2^22"),
        ("--block-size 0.01 --size 16000x16000", 2, "2^22"),
        ("--block-size 0.01 --frame tile", 2, "2^22"),
        ("huge.toml", 1, "2^22"),
        ("/dev/zero", 1, "64 MiB"),
        ("--theme /dev/zero", 1, "1 MiB"),
        ("--config /dev/zero", 1, "1 MiB"),
    ] {
        let mut capped = home.command("sh");
        capped.args([
            "-c",
            "ulimit -v 1048576 && exec \"$@\"",
            "sh",
            PROGRAM,
            "render",
            "-o",
            "a.png",
        ]);
        Ran::new(options, capped.args(options.split(' ')).output().unwrap()).fails(code, limit);
    }
}

#[test]
fn an_outline_that_is_neither_built_in_nor_a_file_gets_the_names() {
    let home = Home::new();
    home.run("info --outline haert").fails(1, "did you mean `heart`");
    home.write("haert", "....\n.XX.\n....\n");
    assert_eq!(home.info("--outline haert")["components"], 1);
}
