//! The command line, and the shells that it opens.

mod arguments;
mod backup;
mod commands;
mod config;
mod desktop;
mod driver;
mod failure;
mod help;
mod inputs;
#[cfg(all(unix, not(target_os = "macos")))]
mod live;
mod option_args;
mod option_files;
mod options;
mod own_themes;
mod progress;
mod request;
mod spelling;
mod stray;
mod window;

use std::process::ExitCode;

/// Does what the arguments of this process ask, as the `isomaze` program.
pub fn run_program() -> ExitCode {
    match commands::run(arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure::report(&*failure),
    }
}
