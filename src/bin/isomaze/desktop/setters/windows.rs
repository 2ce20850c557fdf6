//! Windows.

use std::{ffi::OsStr, io, os::windows::ffi::OsStrExt};

use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_SETDESKWALLPAPER, SPIF_SENDCHANGE, SPIF_UPDATEINIFILE, SystemParametersInfoW,
};

use crate::desktop::{
    backdrop::{Backdrop, Covers},
    call::{Call, CallKind},
};

const FILL: &str = "10";
const SPAN: &str = "22";

/// The placement is read from the registry when the picture is set.
pub fn calls(picture: &Backdrop) -> Vec<Call> {
    let setting = |name, value| {
        Call::new("reg", &["add", r"HKCU\Control Panel\Desktop", "/f", "/v", name, "/d", value])
            .optional()
    };
    vec![
        setting("WallpaperStyle", if picture.covers == Covers::AllTogether { SPAN } else { FILL }),
        setting("TileWallpaper", "0"),
        Call::new("SystemParametersInfoW", &["SPI_SETDESKWALLPAPER"])
            .arg(&picture.path)
            .kind(CallKind::Function(set)),
    ]
}

#[expect(unsafe_code, reason = "Windows offers this only as a C function")]
fn set(path: &OsStr) -> io::Result<()> {
    let mut wide: Vec<u16> = path.encode_wide().chain([0]).collect();
    let flags = SPIF_UPDATEINIFILE | SPIF_SENDCHANGE;
    // SAFETY: this action reads a string that ends in a zero, and `wide` outlives the call.
    let done =
        unsafe { SystemParametersInfoW(SPI_SETDESKWALLPAPER, 0, wide.as_mut_ptr().cast(), flags) };
    if done == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
