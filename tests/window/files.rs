//! Where pictures go, dialogs, and work that was never saved.

use std::fs;

use crate::desk::{Desk, until};

const SMALL: &str = "--cells 5 --window 640x480 --size 320x240";

#[test]
fn each_save_takes_a_new_name_under_pictures_and_quitting_waits_for_it() {
    let desk = Desk::new();
    let window = desk.open(&format!("{SMALL} --seed 5"), 1.0);
    window.keys("ctrl+s Return ctrl+s");
    window.quit();
    assert_eq!(desk.take("Pictures/isomaze-5.png").board().marks().count(), 0);
    assert_eq!(desk.take("Pictures/isomaze-5-2.png").board().marks().count(), 1);
    assert_eq!(desk.stored().len(), 0);
}

#[test]
fn work_comes_back_after_one_window_is_killed_and_another_closed() {
    let desk = Desk::new();
    let killed = desk.open(&format!("{SMALL} --seed 1"), 1.0);
    killed.keys("Return");
    until("the first window's work is stored", || (desk.stored().len() == 1).then_some(()));
    let closed = desk.open(&format!("{SMALL} --seed 2"), 1.0);
    closed.keys("Return Right Return");
    closed.quit();
    drop(killed);

    let restored = [(); 2].map(|()| {
        let window = desk.open(&format!("{SMALL} --seed 3 -o out.png"), 1.0);
        window.assert_falls_asleep();
        window.keys("ctrl+r ctrl+s");
        let stage = desk.take("out.png");
        window.assert_falls_asleep();
        window.quit();
        (stage.recipe().unwrap().seed.0, stage.board().marks().count())
    });
    assert_eq!(restored, [(2, 2), (1, 1)]);
    assert_eq!(desk.stored().len(), 0);
}

#[test]
fn dialogs_save_and_open() {
    let desk = Desk::new();
    // With no portal, the dialogs are zenity's. This one always chooses the same file.
    desk.install("zenity", r#"echo "$HOME/my maze.toml""#);
    let window = desk.open(&format!("{SMALL} --seed 4 -o out.png"), 1.0);
    window.keys("Return ctrl+shift+s");
    until("the chosen file", || desk.path("my maze.toml").exists().then_some(()));
    window.keys("space ctrl+o");
    let opened = until("the file opens", || {
        window.keys("ctrl+s");
        Some(desk.take("out.png")).filter(|stage| stage.recipe().unwrap().seed.0 == 4)
    });
    assert_eq!(opened.board().marks().count(), 1);
}

#[test]
fn a_dropped_file_opens_and_undo_brings_the_maze_back() {
    let desk = Desk::new();
    fs::write(desk.path("a maze.txt"), "#####\n#S G#\n#####\n").unwrap();
    let window = desk.open(&format!("{SMALL} --seed 4 -o out.png"), 1.0);
    window.drop_file(&format!("file://{}", desk.path("a%20maze.txt").display()));
    until("the file opens", || {
        window.keys("ctrl+s");
        desk.take("out.png").board().grid().filter(|&grid| grid == (5, 3))
    });
    window.keys("ctrl+z ctrl+s");
    assert_eq!(desk.take("out.png").recipe().unwrap().seed.0, 4);
}

#[test]
fn the_background_is_set_at_the_screens_size() {
    let desk = Desk::new();
    desk.install("feh", r#"for last; do :; done; /bin/ln -s "$last" "$HOME/background.png""#);
    let window = desk.open(SMALL, 1.0);
    window.keys("Return ctrl+b");
    let background = desk.take("background.png");
    assert_eq!(background.size().to_string(), "1920x1200");
    assert_eq!(background.board().marks().count(), 1);
}

#[test]
fn the_background_is_set_by_the_config_files_command() {
    let desk = Desk::new();
    desk.install("setter", r#"/bin/ln -s "$1" "$HOME/background.png""#);
    fs::write(desk.path("config.toml"), "command = 'setter'\nfolder = 'walls'").unwrap();
    let window = desk.open(&format!("{SMALL} --config config.toml"), 1.0);
    window.keys("ctrl+b");
    let picture = until("the background", || fs::read_link(desk.path("background.png")).ok());
    assert!(picture.starts_with(desk.path("walls")));
}

#[test]
fn a_system_without_dialogs_gets_a_warning() {
    const WARNING_SIGN: u32 = 0xffc266;
    let desk = Desk::new();
    let window = desk.open(&format!("{SMALL} --theme classic"), 2.0);
    assert!(!window.pixels().contains(&WARNING_SIGN));
    until("the warning", || window.keys("ctrl+o").pixels().contains(&WARNING_SIGN).then_some(()));
}
