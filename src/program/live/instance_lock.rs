//! One moving wallpaper for each display.
//!
//! The one that runs holds a lock, which the system takes back however it ends. It also listens on
//! a socket, and leaves when anybody connects.

use std::{
    fs::{self, File, TryLockError},
    io,
    os::unix::net::{UnixListener, UnixStream},
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use crate::{
    app::Event,
    program::{desktop::variable, driver::Mailbox, failure::Failure},
};

const PATIENCE: Duration = Duration::from_secs(10);

pub struct InstanceLock {
    socket: PathBuf,
    _lock: File,
}

/// Ends the one that runs, and says whether there was one.
pub fn stop() -> Result<bool, Failure> {
    Ok(InstanceLock::take()?.1)
}

impl InstanceLock {
    /// Waits for the one before to leave, and says whether there was one.
    pub fn take() -> Result<(Self, bool), Failure> {
        let folder = dirs::runtime_dir().or_else(dirs::cache_dir);
        let folder = folder.ok_or("neither XDG_RUNTIME_DIR nor HOME is set")?.join("isomaze");
        let display = variable("WAYLAND_DISPLAY").or_else(|| variable("DISPLAY"));
        let display = display.unwrap_or_default();
        // `:0` and `:0.0` are one display, and Wayland's may be given as a path.
        let name = display.rsplit('/').next().unwrap_or_default().trim_end_matches(".0");
        let [lock, socket] =
            ["lock", "socket"].map(|kind| folder.join(format!("live-{name}.{kind}")));
        let blame = |cause: io::Error| format!("cannot use {}: {cause}", folder.display());

        let file = fs::create_dir_all(&folder).and_then(|()| File::create(lock)).map_err(blame)?;
        let (began, mut was_taken) = (Instant::now(), false);
        loop {
            match file.try_lock() {
                Ok(()) => return Ok((Self { socket, _lock: file }, was_taken)),
                Err(TryLockError::Error(cause)) => return Err(blame(cause).into()),
                Err(TryLockError::WouldBlock) if began.elapsed() > PATIENCE => {
                    return Err(
                        "the wallpaper that is running does not answer: end its process".into()
                    );
                }
                Err(TryLockError::WouldBlock) => _ = UnixStream::connect(&socket),
            }
            was_taken = true;
            thread::sleep(Duration::from_millis(30));
        }
    }

    /// Sends [`Event::Ended`] when another wants it.
    pub fn listen(&self, mailbox: &Mailbox) -> Result<(), Failure> {
        _ = fs::remove_file(&self.socket);
        let listener = UnixListener::bind(&self.socket)
            .map_err(|cause| format!("cannot listen at {}: {cause}", self.socket.display()))?;
        mailbox.spawn(move |mailbox| {
            if listener.accept().is_ok() {
                mailbox.send(Event::Ended);
            }
        });
        Ok(())
    }
}

impl Drop for InstanceLock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.socket);
    }
}
