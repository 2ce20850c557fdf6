//! `isomaze pick`.

use serde_json::{Value, json};

use crate::home::Home;

/// A lone wall, whose nearest bottom corner lands on (100, 88).
const LONE_WALL: &str = "S....\n.....\n..#..\n.....\n....G\n";
const VIEW: &str = "--theme classic --size 200x150 --origin 100,32 --block-size 20";

fn answers(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_point_gets_a_line() {
    let home = Home::new();
    home.write("wall.txt", LONE_WALL);
    let points = "--at 100.5,54.5 90.5,70.5 --at=100.5,102.5 -5,20 0.5,0.5";
    let wall = |face| json!({"block": 12, "x": 2, "y": 2, "face": face});
    let floor = json!({"block": 18, "x": 3, "y": 3, "face": "floor"});
    let nothing = json!({"block": null});
    assert_eq!(
        answers(&home.ok(&format!("pick {points} wall.txt {VIEW} --json"))),
        [wall("top"), wall("side"), floor, nothing.clone(), nothing]
    );
    let text = home.ok(&format!("pick wall.txt {VIEW} {points}"));
    assert_eq!(text, "2,2 top\n2,2 side\n3,3 floor\nnone\nnone\n");
}

#[test]
fn only_flat_square_boards_have_coordinates() {
    let home = Home::new();
    for maze in ["--shape hex", "--shape polar", "--levels 2 --theme dusk"] {
        let answer = &answers(&home.ok(&format!("pick {maze} --at 1920,1080 --json")))[0];
        let keys: Vec<_> = answer.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["block", "face"], "{maze}");
    }
}

#[test]
fn marking_the_picked_block_changes_that_pixel() {
    let home = Home::new();
    for shape in ["square", "hex", "triangle", "polar"] {
        let maze =
            format!("--shape {shape} --seed 3 --size 320x180 --theme classic --supersample 1");
        let picked = home.ok(&format!("pick {maze} --at 170.5,95.5"));
        let block = picked.split(' ').next().unwrap();
        home.ok(&format!("render -o a.png {maze} --mark {block}"));
        let (width, pixels) = home.pixels("a.png");
        let [red, _, blue] = pixels[95 * width + 170];
        assert!(red > blue, "{shape}");
    }
}
