//! The console that Windows opens for a program which also has a command line. Since Windows 11
//! 24H2 the manifest prevents it.

use windows::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if it was opened for this program alone, as it is after a double click.
#[expect(unsafe_code, reason = "the standard library has no call for this")]
pub fn close_if_unshared() {
    let mut processes = [0; 2];
    // SAFETY: neither call keeps a pointer. The standard streams fail quietly afterwards.
    unsafe {
        if GetConsoleProcessList(&mut processes) == 1 {
            _ = FreeConsole();
        }
    }
}
