//! Unsaved work outlives its window. Dropping a `Recovery` is all that a kill does to it.

use std::fs;

use isomaze::files::Recovery;

use super::{assert_says, document};

#[test]
fn two_windows_are_both_offered_back_but_only_once_they_are_gone() {
    let folder = tempfile::tempdir().unwrap();
    let window = || Recovery::new(folder.path().join("new"));
    let (mut first, mut second) = (window(), window());
    first.keep(&document(0)).unwrap();
    first.keep(&document(1)).unwrap();
    second.keep(&document(2)).unwrap();
    assert!(first.abandoned().is_empty());
    drop((first, second));

    let offered = window().abandoned();
    let documents: Vec<_> = offered.iter().map(|left| left.document().unwrap()).collect();
    assert!(documents.len() == 2 && [1, 2].iter().all(|&seed| documents.contains(&document(seed))));
    assert!(offered[0].kept_at() >= offered[1].kept_at());
    assert!(window().abandoned().is_empty(), "another window is offering them");
    drop(offered);
    assert_eq!(window().abandoned().len(), 2, "unanswered offers come again");
}

#[test]
fn saved_and_discarded_work_leaves_only_files_of_others() {
    let folder = tempfile::tempdir().unwrap();
    let window = || Recovery::new(folder.path());
    let mut saved = window();
    saved.keep(&document(1)).unwrap();
    saved.clear().unwrap();
    drop(saved);
    window().keep(&document(2)).unwrap();
    fs::write(folder.path().join("unsaved-1-1.lock"), "").unwrap();
    fs::write(folder.path().join("notes.toml"), "").unwrap();

    let [left] = window().abandoned().try_into().unwrap();
    left.discard().unwrap();
    let names: Vec<_> = fs::read_dir(&folder).unwrap().map(|e| e.unwrap().file_name()).collect();
    assert_eq!(names, ["notes.toml"]);
}

#[test]
fn a_damaged_document_is_named_and_not_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("unsaved-1-1.toml");
    fs::write(&path, &document(1).to_toml()[..60]).unwrap();
    assert_says(Recovery::new(folder.path()).abandoned()[0].document(), "unsaved-1-1.toml");
    assert!(path.exists());
}
