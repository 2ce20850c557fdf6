//! Safe forms of the system's calls for the background.

#![expect(unsafe_code, reason = "Windows offers these only through C and COM")]

use std::{
    io,
    path::{Path, PathBuf},
};

use windows::{
    Win32::{
        System::Com::{
            CLSCTX_ALL, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx, CoTaskMemFree,
        },
        UI::{
            Shell::{DWPOS_FILL, DesktopWallpaper, IDesktopWallpaper},
            WindowsAndMessaging::{
                SPI_GETDESKWALLPAPER, SPI_SETDESKWALLPAPER, SPIF_SENDCHANGE, SPIF_UPDATEINIFILE,
                SystemParametersInfoW,
            },
        },
    },
    core::{HSTRING, PWSTR},
};

use crate::program::desktop::screen::DeskRect;

/// The picture that all screens share.
pub fn background() -> io::Result<PathBuf> {
    let mut path = [0_u16; 1024];
    let (room, start) = (path.len() as u32 - 1, path.as_mut_ptr().cast());
    // SAFETY: there is as much room as is claimed.
    unsafe { SystemParametersInfoW(SPI_GETDESKWALLPAPER, room, Some(start), Default::default()) }?;
    Ok(String::from_utf16_lossy(&path).split('\0').take(1).collect())
}

pub fn set_background(path: &Path) -> io::Result<()> {
    let (path, flags) = (HSTRING::from(path), SPIF_UPDATEINIFILE | SPIF_SENDCHANGE);
    let start = path.as_ptr().cast_mut().cast();
    // SAFETY: this action only reads the string, which ends in a zero.
    Ok(unsafe { SystemParametersInfoW(SPI_SETDESKWALLPAPER, 0, Some(start), flags) }?)
}

/// The connected monitors, as the shell knows them.
pub struct Monitors(pub Vec<Monitor>);

pub struct Monitor {
    shell: IDesktopWallpaper,
    id: HSTRING,
    top_left: [i32; 2],
}

impl Monitors {
    pub fn list() -> io::Result<Self> {
        // SAFETY: COM is ready before its first use, and each id is the shell's own.
        unsafe {
            // It fails only if this thread has COM ready in another mode, which does as well.
            _ = CoInitializeEx(None, COINIT_APARTMENTTHREADED);
            let shell: IDesktopWallpaper = CoCreateInstance(&DesktopWallpaper, None, CLSCTX_ALL)?;
            // The list also has monitors that were once connected, and those have no area.
            let connected = (0..shell.GetMonitorDevicePathCount()?).filter_map(|index| {
                let id = taken(shell.GetMonitorDevicePathAt(index).ok()?);
                let area = shell.GetMonitorRECT(&id).ok().filter(|it| it.right > it.left)?;
                Some(Monitor { shell: shell.clone(), id, top_left: [area.left, area.top] })
            });
            Ok(Self(connected.collect()))
        }
    }

    pub fn at(&self, bounds: DeskRect) -> io::Result<&Monitor> {
        let found = self.0.iter().find(|it| it.top_left.map(f64::from) == [bounds.x, bounds.y]);
        found.ok_or_else(|| io::Error::other("the shell does not know that screen"))
    }
}

impl Monitor {
    pub fn background(&self) -> io::Result<PathBuf> {
        // SAFETY: the shell hands the string over.
        Ok(unsafe { taken(self.shell.GetWallpaper(&self.id)?) }.to_os_string().into())
    }

    pub fn set_background(&self, path: &Path) -> io::Result<()> {
        // SAFETY: both strings outlive the call.
        unsafe {
            self.shell.SetPosition(DWPOS_FILL)?;
            Ok(self.shell.SetWallpaper(&self.id, &HSTRING::from(path))?)
        }
    }
}

/// # Safety
/// The string must be null, or one that COM allocated and nobody else will use.
unsafe fn taken(text: PWSTR) -> HSTRING {
    // SAFETY: as the caller has promised.
    unsafe {
        let copy = if text.is_null() { HSTRING::new() } else { text.to_hstring() };
        CoTaskMemFree(Some(text.as_ptr().cast_const().cast()));
        copy
    }
}
