//! The scheduled task that turns the slides of `--day`, since Windows's own slideshow has no clock.

use std::{env, fs, io};

use crate::program::desktop::{
    call::{Call, CallKind},
    day,
};

/// Tasks are the computer's, so each user's needs a name of its own.
fn name() -> String {
    format!("isomaze day ({})", env::var("USERNAME").unwrap_or_default())
}

pub fn create() -> Call {
    let call = || Call::new("schtasks", &["/create", "/f", "/tn", &name(), "/xml"]);
    call().arg("TASK").kind(CallKind::Function(Box::new(move || {
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        fs::write(&file, definition()?)?;
        call().arg(&*file).run().map_err(io::Error::other)
    })))
}

pub fn delete() -> Call {
    Call::new("schtasks", &["/delete", "/f", "/tn", &name()])
}

/// In UTF-16, as `schtasks` writes it. Only a file can say that a task also runs on a battery.
fn definition() -> io::Result<Vec<u8>> {
    let program = day::escaped(&env::current_exe()?);
    let xml = format!(
        "\u{feff}<?xml version=\"1.0\" encoding=\"UTF-16\"?>
<Task version=\"1.2\" xmlns=\"http://schemas.microsoft.com/windows/2004/02/mit/task\">
  <Triggers><TimeTrigger>
    <Repetition><Interval>PT15M</Interval></Repetition>
    <StartBoundary>2000-01-01T00:00:00</StartBoundary>
  </TimeTrigger></Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions><Exec>
    <Command>\"{program}\"</Command>
    <Arguments>wallpaper --turn-slides</Arguments>
  </Exec></Actions>
</Task>
"
    );
    Ok(xml.encode_utf16().flat_map(u16::to_le_bytes).collect())
}
