//! Finds the rows or the columns of a maze's blocks, from where the edges of its walls gather.
//!
//! Along either axis, walls begin at one set of evenly spaced places and end at another. The pitch
//! need not be whole, and the two sets may lie any distance apart.

/// A peak with less than this share of the strongest one's edges is the ends of lines, or noise.
const WEAK: f32 = 0.12;
/// The share of all edges that must lie on the lattice.
const ON_LATTICE: f32 = 0.75;

/// How much ink begins, and how much ends, before each pixel along an axis and after the last.
#[derive(Clone)]
pub struct InkEdges {
    pub rising: Vec<f32>,
    pub falling: Vec<f32>,
}

impl InkEdges {
    pub fn new(pixels: usize) -> Self {
        Self { rising: vec![0.0; pixels + 1], falling: vec![0.0; pixels + 1] }
    }

    #[inline]
    pub fn add(&mut self, at: usize, change: f32) {
        self.rising[at] += change.max(0.0);
        self.falling[at] -= change.min(0.0);
    }
}

/// Strips along one axis. Even ones lie between a rise and a fall, and odd ones between those.
#[derive(Clone, Copy, Debug)]
pub struct StripLattice {
    /// Where the first strip begins, in pixels.
    origin: f32,
    pub pitch: f32,
    /// The width of an even strip.
    pub wall: f32,
    /// How many strips there are.
    pub count: usize,
}

#[derive(Clone, Copy)]
struct Peak {
    at: f32,
    mass: f32,
}

impl StripLattice {
    pub fn find(edges: &InkEdges) -> Option<Self> {
        let (rises, falls) = (peaks(&edges.rising)?, peaks(&edges.falling)?);
        let gaps =
            [&rises, &falls].into_iter().flat_map(|it| it.windows(2)).map(|it| it[1].at - it[0].at);
        let least = gaps.clone().reduce(f32::min)?;
        // Places are rounded to whole pixels, so the least gap is less than the pitch.
        let near: Vec<f32> = gaps.filter(|&gap| gap < (1.3 * least).max(least + 1.1)).collect();
        let usual = near.iter().sum::<f32>() / near.len() as f32;
        // In a sparse maze no two walls need be neighbours.
        let pitches = [1.0, 2.0, 3.0].map(|parts| usual / parts).into_iter();
        pitches.filter(|&pitch| pitch >= 2.0).find_map(|pitch| Self::fit(&rises, &falls, pitch))
    }

    fn fit(rises: &[Peak], falls: &[Peak], guess: f32) -> Option<Self> {
        let (rises, falls) = (numbered(rises, guess), numbered(falls, guess));
        let (rise, fall) = (LineFit::through(&rises), LineFit::through(&falls));
        let pitch = ((rise.covariance + fall.covariance) / (rise.variance + fall.variance)) as f32;
        let (origin, first_fall) = (rise.start(pitch), fall.start(pitch));
        let slack = (1.0 + 0.06 * pitch).min(0.22 * pitch);
        let fits = |peaks: &[(f32, f32)], start: f32| {
            peaks.iter().all(|&(number, at)| (start + number * pitch - at).abs() <= slack)
        };
        // Blocks of one size have walls as wide as the pitch, give or take a blurred edge.
        let wall = first_fall - origin - ((first_fall - origin - 0.7) / pitch).floor() * pitch;
        let periods = ((falls.last()?.1 - origin - wall) / pitch).round();
        (fits(&rises, origin) && fits(&falls, first_fall) && periods >= 2.0).then_some(Self {
            origin,
            pitch,
            wall,
            count: 2 * periods as usize + 1,
        })
    }

    /// Where a strip begins and ends, in pixels.
    pub fn strip(&self, index: usize) -> [f32; 2] {
        let start = self.origin + (index / 2) as f32 * self.pitch;
        match index % 2 {
            0 => [start, start + self.wall],
            _ => [start + self.wall, start + self.pitch],
        }
    }
}

/// The strong peaks; none if they leave out too many edges.
fn peaks(profile: &[f32]) -> Option<Vec<Peak>> {
    let floor = 0.04 * profile.iter().copied().fold(0.0, f32::max);
    let (mut peaks, mut start) = (Vec::new(), 0);
    for run in profile.chunk_by(|&a, &b| (a > floor) == (b > floor)) {
        if run[0] > floor {
            let mass: f32 = run.iter().sum();
            let moment: f32 = run.iter().enumerate().map(|(index, it)| index as f32 * it).sum();
            peaks.push(Peak { at: start as f32 + moment / mass, mass });
        }
        start += run.len();
    }
    let strongest = peaks.iter().map(|peak| peak.mass).fold(0.0, f32::max);
    peaks.retain(|peak| peak.mass >= WEAK * strongest);
    let kept: f32 = peaks.iter().map(|peak| peak.mass).sum();
    (peaks.len() >= 3 && kept >= ON_LATTICE * profile.iter().sum::<f32>()).then_some(peaks)
}

/// Each peak's place, after how many pitches it lies from the first.
fn numbered(peaks: &[Peak], pitch: f32) -> Vec<(f32, f32)> {
    let count = |last: &mut (f32, f32), peak: &Peak| {
        *last = (last.0 + ((peak.at - last.1) / pitch).round(), peak.at);
        Some(*last)
    };
    peaks.iter().scan((0.0, peaks[0].at), count).collect()
}

/// The sums from which a line of least squares follows.
struct LineFit {
    mean: (f64, f64),
    variance: f64,
    covariance: f64,
}

impl LineFit {
    fn through(points: &[(f32, f32)]) -> Self {
        let sum = |term: &dyn Fn(f64, f64) -> f64| -> f64 {
            points.iter().map(|&(x, y)| term(x.into(), y.into())).sum()
        };
        let count = points.len() as f64;
        let mean = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
        let variance = sum(&|x, _| (x - mean.0).powi(2));
        Self { mean, variance, covariance: sum(&|x, y| (x - mean.0) * (y - mean.1)) }
    }

    fn start(&self, slope: f32) -> f32 {
        (self.mean.1 - f64::from(slope) * self.mean.0) as f32
    }
}
