//! The options of the window, the written file and the motion, which the config file can set too.

use std::{any::TypeId, fmt::Display, str::FromStr, time::Duration};

use clap::{Arg, Args};

use crate::{
    app::ModeName,
    files::write,
    scene::Size,
    stage::{motion::Motion, options::values},
};

/// Reads a whole number. clap's own ranges are told in Rust's notation.
pub fn from_one_to<T>(most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + From<u8> + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|it| (T::from(1)..=most).contains(it));
        number.ok_or_else(|| format!("write a whole number from 1 to {most}"))
    }
}

/// Lets an option stand alone as `--weave`, or beat a file as `--weave=false`.
pub fn as_switch(option: Arg) -> Arg {
    let option = option.num_args(0..=1).require_equals(true).default_missing_value("true");
    option.value_name("BOOL").hide_possible_values(true)
}

/// Makes a switch of each `Option<bool>`.
pub fn switch(option: Arg) -> Arg {
    let is_bool = option.get_value_parser().type_id() == TypeId::of::<bool>();
    if is_bool && option.get_action().takes_values() { as_switch(option) } else { option }
}

#[derive(Args, Debug, Default)]
#[command(next_help_heading = "Window", mut_args = switch)]
pub struct WindowArgs {
    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH")]
    pub window: Option<Size>,
    /// Cover the screen
    #[arg(long)]
    pub fullscreen: Option<bool>,
    /// Hide the toolbar and the status line
    #[arg(long)]
    pub no_hud: Option<bool>,
    /// edit, watch or play [default: edit]
    #[arg(long)]
    pub mode: Option<ModeName>,
}

#[derive(Args, Debug, Default)]
pub struct FormatArgs {
    /// How long a loop lasts, 0.1 to 600 [default: 8]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub duration: Option<Duration>,
    /// The quality of a jpg or a webp, 1 to 100 [default: 95]
    #[arg(long, value_name = "N", value_parser = from_one_to(100u8))]
    pub quality: Option<u8>,
    /// The paper of a pdf: a3, a4, a5, letter, or as in 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<write::Paper>,
}

#[derive(Args, Debug, Default)]
pub struct MotionArgs {
    /// life: the place itself moves; shift: walls rearrange; carve; solve; daylight: the sun goes round
    #[arg(long, value_name = "NAME")]
    pub motion: Option<Motion>,
    /// Frames a second, 1 to 240 [default: 24 on the desktop, 30 in a video, else 25]
    #[arg(long, value_name = "N", value_parser = from_one_to(240u8))]
    pub fps: Option<u8>,
}

impl FormatArgs {
    /// What these ask for, and else what `usual` does.
    pub fn settings(&self, usual: &Self) -> write::Settings {
        let mut settings = write::Settings::default();
        settings.duration = self.duration.or(usual.duration).unwrap_or(settings.duration);
        settings.quality = self.quality.or(usual.quality).unwrap_or(settings.quality);
        settings.paper = self.paper.or(usual.paper).unwrap_or(settings.paper);
        settings
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    values::within(0.1..=600.0)(text).map(Duration::from_secs_f64)
}
