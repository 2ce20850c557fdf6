//! The console that Windows opens for a program which also has a command line.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if it was opened for this program alone, as it is after a double click.
#[expect(unsafe_code, reason = "the standard library has no call for this")]
pub fn close_if_unshared() {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as it is said to be, and FreeConsole takes nothing. The standard
    // streams fail quietly afterwards.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
