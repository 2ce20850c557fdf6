//! Writes pictures, one after another, while the window goes on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use isomaze::{
    app::{Event, Export, Written},
    document::Stage,
    files::write::{self, Format},
};

use super::mailbox::{Mailbox, Worker};
use crate::desktop::{self, Screen, WallpaperArgs};

pub struct Order(pub Export, pub Target);

pub enum Target {
    File(PathBuf),
    /// A new name in the user's Pictures folder.
    Pictures,
    Desktop(WallpaperArgs, Vec<Screen>),
}

pub fn worker(mailbox: Mailbox) -> Worker<Order> {
    Worker::new(move |orders| {
        for Order(export, target) in orders {
            let wake = || mailbox.send(Event::Tick);
            let run = || export.run(wake, |stage, progress| deliver(stage, target, progress));
            // In the global pool, the window's frames would queue behind this picture's strips.
            match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(run),
                Err(_) => run(),
            }
        }
    })
}

fn deliver(
    stage: &Stage,
    target: Target,
    progress: &(dyn Fn(f32) + Sync),
) -> Result<Written, String> {
    let path = match target {
        Target::File(path) => path,
        Target::Pictures => {
            let folder = pictures_folder();
            let unmade = |error| format!("cannot make the folder {}: {error}", folder.display());
            fs::create_dir_all(&folder).map_err(unmade)?;
            folder.join(fresh_name(stage, &folder))
        }
        Target::Desktop(args, screens) => {
            let report = desktop::set_from_window(stage, &args, screens)
                .map_err(|error| error.to_string())?;
            // Only the last few backgrounds are kept, so this is no place for work.
            return Ok(Written { report, keeps_work: false });
        }
    };
    write::save(stage, &path, &Default::default(), progress).map_err(|error| error.to_string())?;
    let keeps_work = matches!(Format::from_path(&path), Ok(Format::Png | Format::Document));
    Ok(Written { report: format!("Saved {}", shown(&path)), keeps_work })
}

pub fn pictures_folder() -> PathBuf {
    let fallback = || dirs::home_dir().unwrap_or_default().join("Pictures");
    dirs::picture_dir().unwrap_or_else(fallback)
}

/// A name that nothing in the folder has.
pub fn fresh_name(stage: &Stage, folder: &Path) -> String {
    let stem =
        stage.recipe().map_or("isomaze".to_owned(), |recipe| format!("isomaze-{}", recipe.seed));
    let mut name = format!("{stem}.png");
    for copy in 2.. {
        if folder.join(&name).symlink_metadata().is_err() {
            break;
        }
        name = format!("{stem}-{copy}.png");
    }
    name
}

/// A path as the user would write it.
fn shown(path: &Path) -> String {
    match dirs::home_dir().and_then(|home| path.strip_prefix(home).ok()) {
        Some(within) if cfg!(unix) => format!("~/{}", within.display()),
        _ => path.display().to_string(),
    }
}
