//! The files of one wallpaper.

use std::path::{Path, PathBuf};

use isomaze::{
    files::write::{self, WriteError},
    stage::Stage,
};

use super::{
    backdrop::{Backdrop, Covers},
    panorama::Panorama,
};

/// What is to be written, and what of it the desktop is told of.
#[derive(Default)]
pub struct Bundle {
    pub backdrops: Vec<Backdrop>,
    pictures: Vec<(PathBuf, Stage)>,
}

impl Bundle {
    /// Adds a picture for each part of the panorama, with names that begin with `stem`.
    pub fn add_stills(&mut self, panorama: &Panorama, stage: &Stage, stem: &Path, is_dark: bool) {
        for (covers, stem) in part_stems(panorama, stem) {
            let path = suffixed(&stem, if is_dark { "-dark.png" } else { ".png" });
            self.pictures.push((path.clone(), panorama.cut(stage, &covers)));
            self.backdrops.push(Backdrop { path, covers, is_dark });
        }
    }

    pub fn paths(&self) -> Vec<&Path> {
        self.pictures.iter().map(|(path, _)| path.as_path()).collect()
    }

    pub fn save(&self, progress: impl Fn(f32)) -> Result<(), WriteError> {
        self.pictures.iter().zip(0_u16..).try_for_each(|((path, stage), index)| {
            let overall = |done| progress((f32::from(index) + done) / self.pictures.len() as f32);
            write::save(stage, path, &write::Settings::default(), overall)
        })
    }
}

fn part_stems(panorama: &Panorama, stem: &Path) -> Vec<(Covers, PathBuf)> {
    let parts = panorama.parts().iter().zip(1..).map(|(covers, number)| match covers {
        Covers::One(_) => (covers.clone(), suffixed(stem, &format!("-screen{number}"))),
        _ => (covers.clone(), stem.to_owned()),
    });
    parts.collect()
}

fn suffixed(stem: &Path, suffix: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}
