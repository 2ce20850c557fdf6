//! The window's icon: a cube with a groove in its top.

use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use winit::window::Icon;

const SIDE: u32 = 64;

const FACES: [(&[[f32; 2]], [u8; 3]); 6] = [
    (
        &[[4.0, 17.0], [32.0, 1.0], [60.0, 17.0], [60.0, 47.0], [32.0, 63.0], [4.0, 47.0]],
        [0x6b, 0x4a, 0x86],
    ),
    (&[[4.0, 17.0], [32.0, 17.0], [32.0, 63.0], [4.0, 47.0]], [0xd9, 0x6f, 0x86]),
    (&[[4.0, 17.0], [32.0, 1.0], [60.0, 17.0], [32.0, 33.0]], [0xff, 0xc4, 0x9b]),
    (&[[18.0, 17.0], [32.0, 9.0], [46.0, 17.0], [32.0, 25.0]], [0xd9, 0x6f, 0x86]),
    (&[[18.0, 17.0], [32.0, 9.0], [32.0, 25.0]], [0x6b, 0x4a, 0x86]),
    (&[[25.0, 21.0], [32.0, 17.0], [39.0, 21.0], [32.0, 25.0]], [0x2b, 0x29, 0x45]),
];

pub fn icon() -> Option<Icon> {
    let mut pixmap = Pixmap::new(SIDE, SIDE)?;
    for (corners, [red, green, blue]) in FACES {
        let mut path = PathBuilder::new();
        path.move_to(corners[0][0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        pixmap.fill_path(&path.finish()?, &paint, FillRule::Winding, Transform::identity(), None);
    }
    Icon::from_rgba(pixmap.take_demultiplied(), SIDE, SIDE).ok()
}
