use super::*;
use crate::{
    maze::Seed,
    raster::Renderer,
    scene::{Overlay, Scene, Styling},
    stage::{Options, motion::Motion},
    theme::Theme,
};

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
            Ok(Living::new(options.generate()?, motion, TimeOfDay::from_minutes(0))?)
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
}

/// The most levels by which two pictures differ.
fn distance(one: &[u32], other: &[u32]) -> u8 {
    let [one, other]: [&[u8]; 2] = [one, other].map(bytemuck::cast_slice);
    one.iter().zip(other).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}

fn dusk() -> Theme {
    Theme::named("dusk").unwrap()
}

fn lit() -> Theme {
    Theme::from_toml("[sun]\n[sky]").unwrap()
}

#[test]
fn a_sliding_wall_is_nearer_to_one_drawn_at_that_height_than_a_dissolve_is() {
    let mut rehearsal = Rehearsal::new(Motion::Shift, Theme::named("classic").unwrap(), [300, 400]);
    let mut before = rehearsal.show.stage_on(0).unwrap();
    before.set_solution(false);
    rehearsal.frame();
    let mut after = rehearsal.show.stage_on(0).unwrap();
    after.set_solution(false);
    let (walls, share) = (&rehearsal.show.beat.blocks, 0.5);

    let mut overlay = Overlay::default();
    walls.iter().for_each(|&wall| overlay.set_rise(wall, Some(share)));
    let tones = Styling::new(before.board(), after.theme(), after.document().view.anchor, Vec::new);
    let scene =
        Scene::new(after.board(), after.theme(), &tones, &overlay, after.camera(), after.size());
    let truth = Renderer::default().pixels(&scene.drawn().frame(after.size().area()));
    let errors = [&walls[..], &[]].map(|walls| {
        let (mut pane, mut shown) = (Presenter::default(), vec![0; truth.len()]);
        for (stage, share) in [(&before, 1.0), (&after, share)] {
            pane.begin(stage.clone(), walls, &shown);
            pane.advance(share, &mut shown);
        }
        shown.iter().zip(&truth).filter(|&(&a, &b)| distance(&[a], &[b]) > 12).count()
    });
    assert!(errors[0] * 3 < errors[1], "{errors:?}");
}

#[test]
fn the_reported_areas_keep_a_screen_equal_to_a_picture_drawn_afresh() {
    let drawn = [Motion::Shift, Motion::Carve, Motion::Solve].map(|motion| (motion, dusk()));
    for (motion, theme) in
        drawn.into_iter().chain([Motion::Shift, Motion::Daylight].map(|it| (it, lit())))
    {
        let leeway = if theme.is_lit() { 2 } else { 0 };
        let mut rehearsal = Rehearsal::new(motion, theme, [100, 120]);
        let (size, mut rests) = (rehearsal.show.screens[0].size, 0);
        let mut sent = rehearsal.shown.clone();
        for _ in 0..130 {
            for (screen, areas) in rehearsal.frame().into_iter().enumerate() {
                for row in areas.into_iter().flat_map(|area| area.rows(size.width() as usize)) {
                    sent[screen][row.clone()].copy_from_slice(&rehearsal.shown[screen][row]);
                }
                if rehearsal.show.is_resting() {
                    let fresh = rehearsal.show.stage_on(screen).unwrap().pixels();
                    assert!(
                        distance(&sent[screen], &fresh) <= leeway,
                        "{motion} at {:?}",
                        rehearsal.now
                    );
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
fn life_never_rests_and_slows_its_frames_to_make_up_for_work() {
    let mut rehearsal = Rehearsal::new(Motion::Life, Theme::default(), [160, 200]);
    let (mut sent, mut work, mut moves) = (rehearsal.shown.clone(), Duration::ZERO, 0);
    for _ in 0..200 {
        let (then, areas) = (rehearsal.now, rehearsal.frame());
        for (screen, areas) in areas.iter().enumerate() {
            for row in areas.iter().flat_map(|area| area.rows(160)) {
                sent[screen][row.clone()].copy_from_slice(&rehearsal.shown[screen][row]);
            }
        }
        moves += u32::from(areas.iter().any(|it| !it.is_empty()));
        assert!(rehearsal.now - then <= LONGEST_STEP);
        rehearsal.show.charge(FRAME / 12);
        work += FRAME / 12;
    }
    assert!(moves > 190 && sent == rehearsal.shown, "{moves}");
    assert!((work.div_duration_f64(rehearsal.now) / 0.04 - 1.0).abs() < 0.05);
}

#[test]
fn a_move_goes_on_where_it_was_after_an_hour_out_of_sight() {
    let mut rehearsal = Rehearsal::new(Motion::Shift, dusk(), [40, 40]);
    rehearsal.frame();
    rehearsal.now += Duration::from_secs(3600);
    rehearsal.frame();
    assert!(rehearsal.show.share() < 0.2);
}

/// It counts the bytes in use. Resident pages also follow the allocator's luck.
#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

#[test]
#[ignore = "takes two minutes, so only `.ci/run` runs it"]
fn memory_does_not_grow_in_a_week() {
    const DAY: Duration = Duration::from_secs(24 * 3600);
    for (motion, theme, side) in [(Motion::Shift, "terraces", 32), (Motion::Life, "canals", 200)] {
        let mut rehearsal = Rehearsal::new(motion, Theme::named(theme).unwrap(), [side; 2]);
        rehearsal.show.frame_time = Duration::from_secs(30);
        let least = [1, 2, 3, 4, 5, 6, 7].map(|day| {
            let mut least = usize::MAX;
            while rehearsal.now < DAY * day {
                rehearsal.frame();
                least = least.min(HEAP.current_usage());
            }
            least
        });
        assert!(least[6] <= least[1] + 128 * 1024, "{motion}, bytes on each day: {least:?}");
    }
}
