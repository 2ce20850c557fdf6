//! Gives the marks, the route and the figures colours that stand out from the walls, the floor and
//! each other, also to those who cannot tell red from green.

use super::{Color, Daylight, LinearColor, Pigment, spec::Spec, values::Stops};

/// How far apart two colours must be.
const APART: f32 = 0.09;
/// The most of a scheme's colours that are looked at, which keeps a huge palette quick.
pub(super) const MOST_COLORS: usize = 256;

/// Chooses among a scheme's own colours if it can, and else from all round the wheel.
pub(super) struct Highlights {
    /// Each with how much it is preferred.
    choices: Vec<(Pigment, f32)>,
    ground: Pigment,
    walls: Vec<Pigment>,
    floors: Vec<Pigment>,
    beside_route: Vec<Pigment>,
}

impl Highlights {
    /// For a theme whose other colours are settled.
    pub fn new(spec: &Spec, own: &[Pigment], preference: f32) -> Self {
        let wheel = (0..60u8)
            .map(|i| Pigment::new(0.3 + 0.16 * f32::from(i / 12), 0.17, 30.0 * f32::from(i)));
        let spare = wheel.map(Color::from).chain([Color([255; 3])]).map(Pigment::from);
        let own = own.iter().take(MOST_COLORS).map(|&color| (color, preference));
        let walls = blend(&spec.walls.colors);
        let shade = |wall: &Pigment| wall.shaded(spec.light.shadow.into(), spec.floor.shade.f32());
        let floors =
            spec.floor.colors.as_deref().map_or_else(|| walls.iter().map(shade).collect(), blend);
        let beside = if spec.route.height.0 > 0.0 { &walls } else { &floors };
        Self {
            choices: own.chain(spare.map(|color| (color, 1.0))).collect(),
            ground: spec.backdrop.color.into(),
            beside_route: beside.iter().map(|&color| beside_route(spec, color)).collect(),
            floors,
            walls,
        }
    }

    pub fn suits_route(&self, color: Pigment) -> bool {
        is_apart(color, &self.beside_route)
    }

    /// `wishes` are blends for the route, of which the first that stands out is taken.
    pub fn paint(&self, spec: &mut Spec, wishes: &[Stops]) {
        let wished = wishes.iter().map(|wish| (wish, blend(wish)));
        let mut wished = wished.filter(|(_, route)| route.iter().all(|&it| self.suits_route(it)));
        let wished = wished.find_map(|(wish, route)| {
            let mark = self.farthest(&[&self.walls, &route]);
            (is_apart(mark, &route) && is_apart(mark, &self.walls)).then(|| (wish.clone(), mark))
        });
        let (route, mark) = wished.unwrap_or_else(|| {
            let mark = self.farthest(&[&self.walls]);
            (
                Stops::new(self.apart_from(&[&self.beside_route, &[mark][..]].concat()).into(), []),
                mark,
            )
        });
        let mut marks = vec![mark];
        while marks.len() < spec.marks.colors.len() {
            marks.push(self.apart_from(&marks));
        }
        spec.marks.colors = std::array::from_fn(|i| marks[i].into());

        let [first, second, ..] = spec.marks.colors;
        let figures = &mut spec.figures;
        figures.runner = match is_apart(route[0].into(), &self.floors) {
            true => route[0],
            false => self.apart_from(&self.floors).into(),
        };
        (figures.start, figures.goal) = (second, first);
        (figures.frontier, figures.visited) = (first, second);
        spec.route.colors = route;
    }

    fn farthest(&self, from: &[&[Pigment]]) -> Pigment {
        let merit = |&(color, weight): &(Pigment, f32)| {
            let others = from.iter().copied().flatten();
            let apart = others.map(|other| color.distance_for_all(*other)).fold(0.2, f32::min);
            // Once a colour is far enough from the rest, it should stand out from the background.
            let vigour = (color.lightness() - self.ground.lightness()).abs() + 1.5 * color.chroma();
            if apart < APART { apart } else { APART + apart.sqrt() * weight * vigour }
        };
        let best = self.choices.iter().max_by(|a, b| merit(a).total_cmp(&merit(b)));
        best.map_or(self.ground, |best| best.0)
    }

    /// Far from the walls if that can be had, and from the others in any case.
    fn apart_from(&self, others: &[Pigment]) -> Pigment {
        let best = self.farthest(&[others, &self.walls]);
        if is_apart(best, others) { best } else { self.farthest(&[others]) }
    }
}

/// How a paint looks beside the route. One that shines keeps its colour while the night dims the rest.
pub(super) fn beside_route(spec: &Spec, paint: Pigment) -> Pigment {
    match spec.is_lit() && spec.route.shine.is_some_and(|shine| shine.0 >= 1.0) {
        true => {
            let light = Daylight::as_written(spec).in_the_open().luminance().min(1.0);
            Color::from(LinearColor::from(paint) * light).into()
        }
        false => paint,
    }
}

fn is_apart(color: Pigment, others: &[Pigment]) -> bool {
    others.iter().all(|other| other.distance_for_all(color) >= APART)
}

fn blend(stops: &[Color]) -> Vec<Pigment> {
    (0..=20u8).map(|step| Pigment::along(stops, f32::from(step) / 20.0)).collect()
}
