//! vello_cpu on the same faces. Its paths and paints are made before the clock starts, and it is
//! spared the veils and the dither.

use isomaze::{
    raster::Renderer,
    scene::{Frame, Paint},
    theme::{Color, LinearColor},
};
use vello_cpu::{
    PaintType, Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources, TargetInit,
    color::{AlphaColor, ColorSpaceTag, Srgb},
    kurbo::{BezPath, Point},
    peniko::Gradient,
};

use super::{
    fill::filling,
    report::{Report, Target},
    stages::PIXELS,
    timing::race,
};

pub struct Vello {
    shapes: Vec<(BezPath, PaintType)>,
    background: AlphaColor<Srgb>,
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
}

impl Vello {
    /// At whichever number of threads draws this frame fastest. With 0 it uses only the caller's.
    pub fn at_its_best(frame: &Frame) -> Self {
        let cores = rayon::current_num_threads() as u16;
        let mut counts = vec![0, cores / 2, cores - 1, cores, cores + 1];
        counts.dedup();
        let time = |threads| {
            let mut vello = Self::new(frame, 1, threads);
            race(3, [&mut || vello.draw()])[0]
        };
        let timed = counts.into_iter().map(|threads| (time(threads), threads));
        let best = timed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, threads)| threads);
        Self::new(frame, 1, best)
    }

    fn new(frame: &Frame, scale: u16, num_threads: u16) -> Self {
        Self::with(frame, scale, RenderSettings { num_threads, ..RenderSettings::default() })
    }

    fn with(frame: &Frame, scale: u16, settings: RenderSettings) -> Self {
        let point = |[x, y]: [f32; 2]| {
            (Point::new(x.into(), y.into()).to_vec2() * f64::from(scale)).to_point()
        };
        let shapes = frame.faces.iter().filter_map(|face| {
            let (first, rest) = face.corners().split_first()?;
            let mut path = BezPath::new();
            path.move_to(point(*first));
            rest.iter().for_each(|corner| path.line_to(point(*corner)));
            path.close_path();
            let paint = match *face.paint() {
                Paint::Flat(light) => color(light.into()).into(),
                Paint::Gradient { line: [from, to], colors } => {
                    let stops = colors.map(|light: LinearColor| color(light.into()));
                    let gradient = Gradient::new_linear(point(from), point(to)).with_stops(stops);
                    gradient.with_interpolation_cs(ColorSpaceTag::LinearSrgb).into()
                }
                _ => unreachable!("a paint that the benchmark does not know"),
            };
            Some((path, paint))
        });
        let [width, height] = [frame.size.width(), frame.size.height()].map(|it| it as u16 * scale);
        let mut vello = Self {
            shapes: shapes.collect(),
            background: color(frame.background),
            context: RenderContext::new_with(width, height, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
        };
        // The first time, it allocates.
        vello.draw();
        vello
    }

    pub fn draw(&mut self) {
        self.context.reset();
        for (path, paint) in &self.shapes {
            self.context.set_paint(paint.clone());
            self.context.fill_path(path);
        }
        self.context.flush();
        let target_init = TargetInit::Clear(self.background);
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn threads(&self) -> u16 {
        self.context.render_settings().num_threads
    }
}

/// The first two frames are the classic ones.
pub fn measure(report: &mut Report, frames: &[(&str, Frame); 4]) {
    let mut pixels = vec![1; PIXELS];
    let mut speedup = |report: &mut Report, key: String, frame, vello: &mut Vello, rounds| {
        let ours = &mut filling(Renderer::default(), frame, &mut pixels);
        let [ours, theirs] = race(rounds, [ours, &mut || vello.draw()]);
        report.add(format!("{key}_threads"), vello.threads().into());
        report.add(format!("{key}_ms"), theirs);
        report.add(format!("{key}_over_ours"), theirs / ours);
        theirs / ours
    };
    let (mut at_1x, mut at_4x, mut threads) = (f64::MAX, f64::MAX, 0);
    for (name, frame) in &frames[..2] {
        let mut vello = Vello::at_its_best(frame);
        threads = vello.threads();
        at_1x = at_1x.min(speedup(report, format!("{name}.vello_cpu"), frame, &mut vello, 25));
        let mut vello = Vello::new(frame, 4, threads);
        at_4x = at_4x.min(speedup(report, format!("{name}.vello_cpu_4x"), frame, &mut vello, 3));
    }
    for (name, frame) in &frames[2..] {
        speedup(report, format!("{name}.vello_cpu"), frame, &mut Vello::new(frame, 1, threads), 3);
    }
    report.judge("speedup_over_vello_cpu", at_1x, Target::AtLeast(6.0));
    report.judge("speedup_over_vello_cpu_4x", at_4x, Target::AtLeast(12.0));
    #[cfg(target_arch = "x86_64")]
    on_avx2(report, &frames[..2], threads);
}

/// Both held to the instructions that most users have.
#[cfg(target_arch = "x86_64")]
fn on_avx2(report: &mut Report, frames: &[(&str, Frame)], num_threads: u16) {
    use fearless_simd::Level;

    let ours = Renderer::on_each_instruction_set().into_iter().find(|&(name, _)| name == "AVX2");
    let Some(((_, ours), avx2)) = ours.zip(Level::new().as_avx2()) else { return };
    let mut pixels = vec![1; PIXELS];
    let speedups = frames.iter().map(|(_, frame)| {
        let mut vello =
            Vello::with(frame, 1, RenderSettings { level: Level::Avx2(avx2), num_threads });
        let [ours, theirs] =
            race(15, [&mut filling(ours, frame, &mut pixels), &mut || vello.draw()]);
        theirs / ours
    });
    report.judge(
        "speedup_over_vello_cpu_on_avx2",
        speedups.fold(f64::MAX, f64::min),
        Target::AtLeast(4.0),
    );
}

fn color(Color([red, green, blue]): Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgb8(red, green, blue)
}
