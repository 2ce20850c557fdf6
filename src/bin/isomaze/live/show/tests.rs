use isomaze::{
    maze::Seed,
    scene::Theme,
    stage::{Options, motion::Motion},
};

use super::*;

const FRAME: Duration = Duration::from_millis(100);

/// A show, and the pixels of its screens.
struct Rehearsal {
    show: Show<'static>,
    shown: Vec<Vec<u32>>,
    now: Duration,
}

impl Rehearsal {
    /// On two screens side by side.
    fn new(motion: Motion, theme: Theme, [width, height]: [u32; 2]) -> Self {
        let make = move |size| {
            let mut options = Options::default();
            (options.seed, options.size) = (Some(Seed(3)), Some(size));
            (options.cells, options.theme) = (Some(5.into()), Some(theme.clone()));
            Ok(Living::new(options.generate()?, motion)?)
        };
        let mut show = Show::new(make, FRAME);
        let screen = |x| Screen::of_pixels(String::new(), [x, 0], [width, height]).unwrap();
        show.arrange(vec![screen(0), screen(width as i32)]).unwrap();
        Self { show, shown: vec![vec![0; (width * height) as usize]; 2], now: Duration::ZERO }
    }

    /// Plays the next frame that is due, and gives the areas that it changed on each screen.
    fn frame(&mut self) -> Vec<Vec<Area>> {
        self.now = self.show.deadline().unwrap().max(self.now + self.show.frame_time);
        self.show.update(Event::Tick, self.now);
        let screens = self.shown.iter_mut().enumerate();
        screens.map(|(screen, shown)| self.show.paint(screen, shown)).collect()
    }

    fn is_resting(&self) -> bool {
        matches!(self.show.beat, Beat::Rest(_))
    }
}

fn dusk() -> Theme {
    Theme::named("dusk").unwrap()
}

#[test]
fn the_reported_areas_keep_a_screen_equal_to_a_picture_drawn_afresh() {
    for motion in [Motion::Shift, Motion::Carve, Motion::Solve] {
        let mut rehearsal = Rehearsal::new(motion, dusk(), [150, 170]);
        let (size, mut rests) = (rehearsal.show.screens[0].size, 0);
        let mut sent = rehearsal.shown.clone();
        for _ in 0..400 {
            for (screen, areas) in rehearsal.frame().into_iter().enumerate() {
                for row in areas.into_iter().flat_map(|area| crate::live::tiles::rows(area, size)) {
                    sent[screen][row.clone()].copy_from_slice(&rehearsal.shown[screen][row]);
                }
                if rehearsal.is_resting() {
                    let mut fresh = vec![0; sent[screen].len()];
                    Pane::new(size).paint(
                        &rehearsal.show.stage_on(screen).unwrap(),
                        1.0,
                        &mut fresh,
                    );
                    assert!(sent[screen] == fresh, "{motion} at {:?}", rehearsal.now);
                    rests += 1;
                }
            }
        }
        assert!(rests > 4, "{motion}");
    }
}

#[test]
fn work_is_made_up_for_by_rest_and_more_so_on_battery() {
    for (is_on_battery, share) in [(false, 0.04), (true, 0.01)] {
        let mut rehearsal = Rehearsal::new(Motion::Shift, dusk(), [40, 40]);
        rehearsal.show.is_on_battery = is_on_battery;
        let mut work = Duration::ZERO;
        for _ in 0..3000 {
            rehearsal.frame();
            rehearsal.show.charge(FRAME / 2);
            work += FRAME / 2;
        }
        let spent = work.div_duration_f64(rehearsal.now);
        assert!((spent / share - 1.0).abs() < 0.05, "{spent}");
    }
}

#[test]
fn a_move_goes_on_where_it_was_after_an_hour_out_of_sight() {
    let mut rehearsal = Rehearsal::new(Motion::Shift, dusk(), [40, 40]);
    while !matches!(rehearsal.show.beat, Beat::Move(_)) {
        rehearsal.frame();
    }
    rehearsal.now += Duration::from_secs(3600);
    rehearsal.frame();
    assert!(rehearsal.show.share() < 0.2);
}

#[test]
#[ignore = "a measurement that takes minutes; see docs/live.md"]
fn memory_does_not_grow_in_a_week() {
    const DAY: Duration = Duration::from_secs(24 * 3600);
    let resident_pages = || -> u64 {
        let counts = std::fs::read_to_string("/proc/self/statm").unwrap();
        counts.split(' ').nth(1).unwrap().parse().unwrap()
    };
    let mut rehearsal = Rehearsal::new(Motion::Shift, Theme::default(), [32, 32]);
    rehearsal.show.frame_time = Duration::from_secs(3);
    let pages = [1, 7].map(|days| {
        while rehearsal.now < DAY * days {
            rehearsal.frame();
        }
        resident_pages()
    });
    println!("resident pages after a day and after a week: {pages:?}");
    assert!(pages[1] <= pages[0] + 64);
}
