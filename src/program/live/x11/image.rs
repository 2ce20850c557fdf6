//! Sends pixels to a window.

use x11rb::{connection::Connection, protocol::xproto::*};

use crate::{
    program::{desktop::Screen, failure::Failure},
    scene::Area,
};

/// The bytes in one request, which every server takes.
const MOST_BYTES: u32 = 200_000;

pub struct Pen {
    pub window: Window,
    context: Gcontext,
    depth: u8,
}

impl Pen {
    pub fn new(server: &impl Connection, window: Window) -> Result<Self, Failure> {
        let (depth, setup) = (server.get_geometry(window)?.reply()?.depth, server.setup());
        let id = server.get_window_attributes(window)?.reply()?.visual;
        let depths = setup.roots.iter().flat_map(|root| &root.allowed_depths);
        let visual = depths.flat_map(|depth| &depth.visuals).find(|visual| visual.visual_id == id);
        let is_plain = visual.is_some_and(|it| (it.red_mask, it.blue_mask) == (0xff_0000, 0xff))
            && setup.pixmap_formats.iter().any(|it| (it.depth, it.bits_per_pixel) == (depth, 32))
            && setup.image_byte_order == ImageOrder::LSB_FIRST;
        if !is_plain {
            return Err(format!(
                "the window's pixels, of depth {depth}, are not the usual 8 bits each of red, green \
                 and blue: run the X server at depth 24, or use `isomaze wallpaper --day`"
            )
            .into());
        }
        let context = server.generate_id()?;
        server.create_gc(context, window, &CreateGCAux::new().graphics_exposures(0))?;
        Ok(Self { window, context, depth })
    }

    /// Sends an area of a screen's pixels to that screen's place in the window.
    pub fn put(
        &self,
        server: &impl Connection,
        screen: &Screen,
        pixels: &[u32],
        area: Area,
    ) -> Result<(), Failure> {
        let height = (MOST_BYTES / 4 / area.width().max(1)).max(1);
        let mut bytes = Vec::new();
        for top in (area.top..area.bottom).step_by(height as usize) {
            let band = Area { top, bottom: area.bottom.min(top + height), ..area };
            bytes.clear();
            for row in band.rows(screen.size.width() as usize) {
                bytes.extend(pixels[row].iter().map(|pixel| (pixel | 0xff00_0000).to_le_bytes()));
            }
            let (x, y) = (screen.bounds.x + f64::from(band.left), screen.bounds.y + f64::from(top));
            server.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                band.width() as u16,
                band.height() as u16,
                x as i16,
                y as i16,
                0,
                self.depth,
                bytes.as_flattened(),
            )?;
        }
        Ok(())
    }

    pub fn free(&self, server: &impl Connection) {
        _ = server.free_gc(self.context);
    }
}
