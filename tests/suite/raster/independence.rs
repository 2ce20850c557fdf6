//! A pixel depends on the frame alone.

use isomaze::{
    raster::{Renderer, Supersample},
    scene::{Area, Frame},
};

use super::frames::*;

fn busy_frame(seed: u64) -> Frame {
    let mut frame = veiled(cubes(seed));
    frame.faces.extend(&confetti(seed).faces[..20]);
    frame.dither = true;
    frame
}

#[test]
fn pixels_do_not_depend_on_the_number_of_threads() {
    let mut frame = busy_frame(1);
    // Enough for the faces to be sorted on several threads too.
    frame.faces.extend((2..40).flat_map(|seed| cubes(seed).faces));
    for renderer in [Renderer::default(), Renderer::new(Supersample::new(1).unwrap())] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| renderer.pixels(&frame))
        };
        let alone = on(1);
        assert!([2, 7].into_iter().all(|threads| on(threads) == alone));
    }
}

#[test]
fn an_area_has_the_pixels_of_the_whole_and_writes_no_others() {
    const UNTOUCHED: u32 = u32::MAX;
    let mut dice = Dice::new(2);
    let frame = busy_frame(3);
    for (name, renderer) in renderers() {
        let whole = renderer.pixels(&frame);
        for _ in 0..25 {
            let (left, top) = (dice.below(150), dice.below(100));
            let (right, bottom) = (left + dice.below(151 - left), top + dice.below(101 - top));
            // As a scene does, leave out the faces that miss the area.
            let mut part = frame.clone();
            part.faces.retain(|face| {
                let any = |test: &dyn Fn([f32; 2]) -> bool| face.corners().iter().any(|c| test(*c));
                (any(&|[x, _]| x > left as f32) && any(&|[x, _]| x < right as f32))
                    && (any(&|[_, y]| y > top as f32) && any(&|[_, y]| y < bottom as f32))
            });
            let mut pixels = vec![UNTOUCHED; whole.len()];
            let area = Area { left, top, right, bottom };
            renderer.fill(&part, area, &mut pixels[(top * 150 + left) as usize..], 150);
            for (index, pixel) in (0..).zip(pixels) {
                let (x, y) = (index % 150, index / 150);
                let is_inside = (left..right).contains(&x) && (top..bottom).contains(&y);
                let want = if is_inside { whole[index as usize] } else { UNTOUCHED };
                assert_eq!(pixel, want, "{name}: ({x}, {y}) of {area:?}");
            }
        }
    }
}
