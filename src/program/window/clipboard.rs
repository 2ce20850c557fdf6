//! The clipboard: text both ways, a picture, or the command that makes it.

use arboard::ImageData;

use crate::{files::write::Settings, program::spelling, stage::Stage};

/// A clipboard takes a picture whole and unpacked, and an 8K one is 133 MB of that.
const MOST_PIXELS: u32 = 7680 * 4320;

/// X11 asks the program for what it copied, so the connection is kept once it is made.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy_picture(&mut self, stage: &Stage) -> Result<String, String> {
        let size = stage.size();
        if size.width() * size.height() > MOST_PIXELS {
            return Err(format!(
                "{size} is too large for the clipboard: save it, or choose 8K or less"
            ));
        }
        // A pixel's top byte says how clear it is.
        let pixels = stage.pixels();
        let bytes: Vec<_> =
            pixels.into_iter().flat_map(|it| (it.rotate_left(8) ^ 0xff).to_be_bytes()).collect();
        let (width, height) = (size.width() as usize, size.height() as usize);
        self.with(|clipboard| {
            clipboard.set_image(ImageData { width, height, bytes: bytes.into() })
        })
        .map_err(|reason| format!("{reason}: save the picture instead"))?;
        Ok(format!("Copied the picture, at {size}"))
    }

    pub fn copy_command(
        &mut self,
        stage: &Stage,
        settings: &Settings,
        extension: &str,
    ) -> Result<String, String> {
        let mut words = spelling::picture_words(stage).ok_or(
            "no command makes this picture without a file: save it as a png, which \
             `isomaze render FILE` draws again",
        )?;
        words.extend(spelling::format_words(settings, extension));
        let line = format!("isomaze render {} -o maze.{extension}", spelling::line(&words));
        self.copy_text(line)?;
        Ok("Copied the command".to_owned())
    }

    pub fn copy_text(&mut self, text: String) -> Result<(), String> {
        self.with(|clipboard| clipboard.set_text(text))
    }

    /// Empty if it holds something else.
    pub fn text(&mut self) -> Result<String, String> {
        self.with(|clipboard| match clipboard.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => text,
        })
    }

    fn with<T>(
        &mut self,
        act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, String> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok);
        let done = clipboard.and_then(|clipboard| act(self.0.insert(clipboard)));
        done.map_err(|error| format!("the clipboard cannot be reached ({error})"))
    }
}
