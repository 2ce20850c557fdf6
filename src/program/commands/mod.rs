//! What each command does.

mod info;
mod install;
mod list;
#[cfg(all(unix, not(target_os = "macos")))]
mod live;
mod man;
mod open;
mod pick;
mod purpose;
mod render;
mod reproduce;
mod table;
mod unused_options;
mod wallpaper;

use std::io::{self, Write};

use clap::CommandFactory;

use crate::{
    program::{
        arguments::{Arguments, Invocation},
        failure::Failure,
        option_files::Folder,
    },
    stage::options::Files,
};

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let results = match arguments.command {
        None => return open::run(arguments.open),
        Some(Invocation::Render(render)) => return render::run(&render),
        Some(Invocation::Wallpaper(wallpaper)) => return wallpaper::run(&wallpaper),
        #[cfg(all(unix, not(target_os = "macos")))]
        Some(Invocation::Live(live)) => return live::run(&live),
        #[cfg(not(all(unix, not(target_os = "macos"))))]
        Some(Invocation::Live(_)) => {
            return Err("a moving wallpaper needs X11 or Wayland: `isomaze wallpaper --day` sets pictures that follow the time of day".into());
        }
        Some(Invocation::Pick(pick)) => pick::run(&pick)?,
        Some(Invocation::Info(info)) => info::run(&info)?,
        Some(Invocation::List { topic }) => list::run(topic),
        Some(Invocation::Theme { name, colors }) => {
            let theme =
                name.map(|name| Folder::working().theme(&name)).transpose()?.unwrap_or_default();
            let scheme = colors.map(|name| Folder::working().scheme(&name)).transpose()?;
            scheme.map(|scheme| theme.recolored(&scheme)).unwrap_or(theme).to_toml()
        }
        Some(Invocation::Man) => man::page(),
        Some(Invocation::Install { folder }) => install::run(folder.as_deref())?,
        Some(Invocation::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "isomaze", &mut script);
            String::from_utf8(script)?
        }
    };
    let mut out = io::stdout().lock();
    Ok(out.write_all(results.as_bytes()).and_then(|()| out.flush())?)
}
