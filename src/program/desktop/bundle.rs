//! The files of one wallpaper.

use std::{
    fs,
    path::{Path, PathBuf},
};

use chrono::TimeDelta;

use super::{
    backdrop::{Backdrop, Covers},
    day,
    panorama::Panorama,
};
use crate::{
    files::write::{self, WriteError},
    stage::Stage,
};

/// What is to be written, and what of it the desktop is told of.
#[derive(Default)]
pub struct Bundle {
    pub backdrops: Vec<Backdrop>,
    pictures: Vec<(PathBuf, Stage)>,
    texts: Vec<(PathBuf, String)>,
}

impl Bundle {
    /// Adds a picture for each part of the panorama, with names that begin with `stem`.
    pub fn add_stills(&mut self, panorama: &Panorama, stage: &Stage, stem: &Path, is_dark: bool) {
        for (covers, stem) in part_stems(panorama, stem) {
            let path = suffixed(&stem, if is_dark { "-dark.png" } else { ".png" });
            self.pictures.push((path.clone(), panorama.cut(stage, &covers)));
            self.backdrops.push(Backdrop { path, covers, is_dark, follows_day: false });
        }
    }

    /// The same with GNOME's timed slideshows.
    pub fn add_slideshows(
        &mut self,
        panorama: &Panorama,
        stage: &Stage,
        stem: &Path,
        is_dark: bool,
        early: TimeDelta,
    ) {
        for (covers, stem) in part_stems(panorama, stem) {
            let stem = suffixed(&stem, if is_dark { "-dark" } else { "" });
            let slides = slides(&panorama.cut(stage, &covers), &stem);
            let (path, paths) = (suffixed(&stem, ".xml"), slides.each_ref().map(|it| &*it.0));
            self.texts.push((path.clone(), day::slideshow(&paths, early)));
            self.pictures.extend(slides);
            self.backdrops.push(Backdrop { path, covers, is_dark, follows_day: true });
        }
    }

    /// The same with the slides alone. The desktop is told of the present one.
    #[cfg(windows)]
    pub fn add_slides(&mut self, panorama: &Panorama, stage: &Stage, stem: &Path) {
        let now = day::slide_suffix(day::nearest_slide(crate::theme::TimeOfDay::now()));
        for (covers, stem) in part_stems(panorama, stem) {
            self.pictures.extend(slides(&panorama.cut(stage, &covers), &stem));
            let path = suffixed(&stem, &now);
            self.backdrops.push(Backdrop { path, covers, is_dark: false, follows_day: true });
        }
    }

    /// The same with Plasma's packages of a light and a dark picture.
    pub fn add_packages(&mut self, panorama: &Panorama, [light, dark]: [&Stage; 2], stem: &Path) {
        for (covers, path) in part_stems(panorama, stem) {
            for (folder, stage) in [("images", light), ("images_dark", dark)] {
                let stage = panorama.cut(stage, &covers);
                self.pictures
                    .push((path.join(format!("contents/{folder}/{}.png", stage.size())), stage));
            }
            let package = Backdrop { path, covers, is_dark: false, follows_day: true };
            let metadata = day::package_metadata(&package.file_name());
            self.texts.push((package.path.join("metadata.json"), metadata));
            self.backdrops.push(package);
        }
    }

    pub fn paths(&self) -> Vec<&Path> {
        let texts = self.texts.iter().map(|(path, _)| path.as_path());
        self.pictures.iter().map(|(path, _)| path.as_path()).chain(texts).collect()
    }

    pub fn save(&self, progress: impl Fn(f32)) -> Result<(), WriteError> {
        for ((path, stage), index) in self.pictures.iter().zip(0_u16..) {
            let overall = |done| progress((f32::from(index) + done) / self.pictures.len() as f32);
            path.parent().map_or(Ok(()), fs::create_dir_all).map_err(blame(path))?;
            write::save(stage, path, &write::Settings::default(), overall)?;
        }
        self.texts.iter().try_for_each(|(path, text)| fs::write(path, text).map_err(blame(path)))
    }
}

fn slides(stage: &Stage, stem: &Path) -> [(PathBuf, Stage); day::SLIDES.len()] {
    day::SLIDES.map(|time| {
        let mut slide = stage.clone();
        slide.set_time(time);
        (suffixed(stem, &day::slide_suffix(time)), slide)
    })
}

fn blame(path: &Path) -> impl Fn(std::io::Error) -> WriteError {
    |cause| WriteError::File { path: path.to_owned(), cause }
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
