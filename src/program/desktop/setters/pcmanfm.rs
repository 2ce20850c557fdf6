//! LXQt and LXDE, whose file manager draws the desktop.

use crate::program::desktop::{backdrop::Backdrop, call::Call};

pub fn lxqt(picture: &Backdrop) -> Call {
    Call::new("pcmanfm-qt", &["--wallpaper-mode=zoom", "--set-wallpaper"]).arg(&picture.path)
}

pub fn lxde(picture: &Backdrop) -> Call {
    Call::new("pcmanfm", &["--wallpaper-mode=crop", "--set-wallpaper"]).arg(&picture.path)
}
