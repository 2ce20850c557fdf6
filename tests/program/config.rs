//! The config file.

use serde_json::json;

use crate::home::Home;

fn with_config(text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("settings/config.toml", text);
    home
}

const CONFIG: &str = "--config settings/config.toml";

#[test]
#[cfg(target_os = "linux")]
fn it_is_found_in_the_usual_place_unless_turned_off() {
    let home = Home::new();
    home.write(".config/isomaze/config.toml", "shape = 'hex'");
    assert_eq!(home.info("--cells 2")["shape"], "hex");
    assert_eq!(home.info("--cells 2 --no-config")["shape"], "square");
}

#[test]
fn options_beat_a_file_which_beats_the_config() {
    let home =
        with_config("theme = 'classic'\ncells = '4x3'\nseed = 5\nsize = '1080p'\nweave = true");
    let brief = |options: &str| {
        let info = home.info(&format!("{options} {CONFIG}"));
        json!([info["theme"], info["grid"], info["seed"], info["size"]])
    };
    assert_eq!(brief(""), json!(["classic", [9, 7], "5", "1920x1080"]));
    assert_eq!(brief("--colors red --seed 6"), json!(["colors", [9, 7], "6", "1920x1080"]));

    home.ok("render -o a.toml --cells 2 --seed 1 --size 50x50 --colors red");
    assert_eq!(brief("a.toml"), json!(["colors", [5, 5], "1", "50x50"]));
    assert_eq!(brief("a.toml --size 9x9 --seed 2"), json!(["colors", [5, 5], "2", "9x9"]));

    home.write("a.txt", "#####\n#S.G#\n#####");
    assert_eq!(brief("a.txt"), json!(["classic", [5, 3], null, "1920x1080"]));
}

#[test]
fn a_default_that_clashes_with_an_option_is_traced_to_the_file_and_can_be_turned_off() {
    let home = with_config("weave = true\nwrap = 'torus'");
    home.run(&format!("info --shape polar {CONFIG}")).fails(2, "config.toml");
    home.info(&format!("--shape polar --weave=false --wrap none {CONFIG}"));
}

#[test]
fn paths_start_from_its_folder_and_lists_are_arrays_or_text() {
    let home = with_config("theme = 'mine.toml'\nmask = 'ring.txt'\norigin = [-4, 1.5]");
    home.write("settings/mine.toml", "name = 'mine'");
    home.write("settings/ring.txt", "...\n.X.\n...");
    let info = home.info(CONFIG);
    assert_eq!((&info["theme"], &info["cells"]), (&json!("mine"), &json!(8)));

    let saved = ["['teal', 'rgb(1, 2, 3)']", "'teal, #010203'"].map(|colors| {
        let home = with_config(format!("seed = '7'\ncolors = {colors}"));
        home.ok(&format!("render -o a.toml {CONFIG}"));
        home.text("a.toml")
    });
    assert_eq!(saved[0], saved[1]);
}

#[test]
fn it_may_be_saved_by_any_editor() {
    let text = "\u{feff}# Mine\r\n\r\n  shape = \"hex\"  \r\n  cells = 3";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(with_config(bytes).info(CONFIG)["shape"], "hex");
    }
}

#[test]
fn a_mistake_is_reported_with_file_and_line_even_if_an_option_beats_it() {
    for (entry, words) in [
        ("wall_height = 2", "did you mean `wall-height`"),
        ("zzz = 2", "no setting `zzz`"),
        ("theme = 'clasic'", "did you mean `classic`"),
        ("theme = 'gone.toml'", "gone.toml"),
        ("dark-theme = 'clasic'", "did you mean `classic`"),
        ("perspective = nan", "0.1 to 1"),
        ("wall-width = inf", "wall width"),
        ("cells = 5000", "4194304"),
        ("size = 1080", "not a size"),
        ("weave = 'yes'", "true, false"),
        ("mode = 'race'", "play"),
        ("mark = '1,1'", "command line"),
        ("[picture]\nsize = '4k'", "no tables"),
        ("seed = 2", "duplicate"),
        ("shape = hex", "quoted"),
    ] {
        let home = with_config(format!("# Mine\nseed = 1\n{entry}\nrotate = 90"));
        let ran = home.run(&format!("info --theme classic --cells 2 {CONFIG}"));
        ran.fails(1, "config.toml:3: ");
        ran.fails(1, words);
    }
}

#[test]
fn one_that_is_named_must_exist_and_be_within_the_limit() {
    Home::new().run(&format!("info {CONFIG}")).fails(1, "config.toml");
    with_config("#".repeat((1 << 20) + 1)).run(&format!("info {CONFIG}")).fails(1, "1 MiB");
}

/// Every release must read this file. Never write it again.
#[test]
fn a_config_of_the_first_release_is_read() {
    let info = with_config(include_str!("../fixtures/v1-config.toml")).info(CONFIG);
    let brief =
        json!([info["seed"], info["algorithm"], info["cells"], info["size"], info["theme"]]);
    assert_eq!(brief, json!(["9", "prim:variant=edge", 24, "1920x1080", "paper"]));
}

#[test]
fn a_switch_that_is_turned_off_beats_it() {
    let home = with_config("mask = 'corner.txt'\ninvert-mask = true");
    home.write("settings/corner.txt", "XX.\nXX.\n...");
    assert_eq!(home.info(CONFIG)["cells"], 4);
    assert_eq!(home.info(&format!("{CONFIG} --invert-mask=false"))["cells"], 5);
}
