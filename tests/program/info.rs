//! `isomaze info`.

use serde_json::{Value, json};

use crate::home::Home;

fn figures(info: &Value) -> Value {
    ["cells", "passages", "dead_ends", "components", "route_steps"]
        .map(|key| info[key].clone())
        .into()
}

#[test]
fn a_corridor_has_the_figures_of_a_corridor() {
    let home = Home::new();
    let info = home.info("--cells 9x1 --seed 18446744073709551615 --mark 3,1 --mark 0");
    assert_eq!(figures(&info), json!([9, 8, 2, 1, 16]));
    assert_eq!(info["seed"], "18446744073709551615");
    assert_eq!(info["marks"], json!(["0,0", "3,1"]));
}

#[test]
fn edits_change_the_route_but_not_the_graph() {
    let home = Home::new();
    assert_eq!(figures(&home.info("--cells 9x1 --toggle 4,1")), json!([9, 8, 2, 1, null]));
    assert_eq!(figures(&home.info("--cells 9x1 --goal 4,1")), json!([9, 8, 2, 1, 3]));
}

#[test]
fn cubes_are_listed_and_leave_the_route_alone() {
    let cubes = "--cube 4,1@255:'rgb(1, 2, 3)':lamp --cube 4,1@0 --cube 0@7:5 --cube 4,1@0:2";
    let info = Home::new().info(&format!("--cells 9x1 {cubes}"));
    assert_eq!(info["cubes"], json!(["0,0@7", "4,1@0", "4,1@255"]));
    assert_eq!(info["route_steps"], 16);
}

#[test]
fn a_blank_board_has_every_passage() {
    assert_eq!(figures(&Home::new().info("--cells 3 --blank")), json!([9, 12, 0, 1, 8]));
}

#[test]
fn a_stopped_carving_is_counted_as_it_stands() {
    let info = Home::new().info("--cells 9x1 --algorithm kruskal --seed 1 --step 3");
    assert_eq!([&info["passages"], &info["components"]], [3, 6]);
    assert_eq!(info["route_steps"], Value::Null);
}

#[test]
fn a_file_of_blocks_has_no_graph() {
    let home = Home::new();
    home.write("a.txt", "#####\n#S.G#\n#####");
    let info = home.info("a.txt");
    assert_eq!(figures(&info), json!([null, null, null, null, 2]));
    assert_eq!((&info["seed"], &info["options"]), (&Value::Null, &json!(["a.txt"])));
}

/// What `info` prints for a shell, which must be what it gives as JSON.
fn printed_options(home: &Home, given: &str) -> String {
    let text = home.ok(&format!("info {given}"));
    text.lines().find_map(|line| line.strip_prefix("options")).unwrap().to_owned()
}

#[test]
fn the_options_of_a_saved_picture_make_the_same_document() {
    let home = Home::new();
    for given in [
        "",
        "--size phone --shape hex --wrap torus --braid 0.25 --theme classic --solution",
        "--cells 7x4 --weave --levels 2 --level 2 --mark 5:3 --mark 9 --toggle 0 --rotate 90",
        "--shape sphere --cells 3 --algorithm growing-tree:pick=oldest --step 12",
        "--cells 6 --start 3,3 --goal 5,5 --solver depth-first --step 7 --wall-width 0.4",
        "--text \"Zoë O'Neil\" --focus 0.3,0.4 --quiet right",
        "--blank --shape hex --cells 4 --mark 48:teal --cube 48@0 --cube 48@3:2 --cube 49@1:lamp",
        "--outline heart --shape voronoi --text Hi",
        "--frame tile --shape octagon --size 600x400",
        "--frame tile --size 600x400 --block-size 11",
        "--cells 5 --origin -40.25,10 --block-size 12.5 --perspective 0.9 --supersample 2",
    ] {
        home.ok(&format!("render -o a.toml {given}"));
        let options = printed_options(&home, "a.toml");
        assert!(!options.contains("a.toml"), "{given}");
        assert_eq!(json!(shlex::split(&options)), home.info("a.toml")["options"]);
        home.ok(&format!("render -o b.toml {options}"));
        assert_eq!(home.text("a.toml"), home.text("b.toml"), "{given} became {options}");
    }
}

#[test]
fn what_no_option_can_hold_is_reproduced_from_its_file() {
    let home = Home::new();
    home.write("my mask.txt", "....\n.XX.\n....\n");
    let options = printed_options(&home, "--mask 'my mask.txt' --mark 1,1");
    assert!(options.contains("--seed") && options.contains("'my mask.txt'"), "{options}");
    home.ok(&format!("render -o a.toml {options}"));
    assert_eq!(printed_options(&home, "a.toml --toggle 1,1").trim(), "a.toml --toggle 1,1");
}

#[test]
fn the_options_hold_whatever_the_config_file_says() {
    let home = Home::new();
    home.ok("render -o a.toml --cells 5");
    home.write("config.toml", "braid = 1\nweave = true");
    let options = printed_options(&home, "a.toml --config config.toml");
    assert!(options.contains("--no-config"), "{options}");
}
