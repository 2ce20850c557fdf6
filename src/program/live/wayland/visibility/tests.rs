use super::*;

const REFRESH: Duration = Duration::from_millis(20);

/// What a compositor tells at the refresh after a commit.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Presented,
    Discarded,
    Nothing,
}

/// A surface that sends a picture at every other refresh, unless it is hidden.
struct Run {
    visibility: Visibility,
    now: Instant,
    pictures: usize,
    rechecks: Vec<Recheck>,
}

impl Run {
    fn new() -> Self {
        Self { visibility: Visibility::Shown, now: Instant::now(), pictures: 0, rechecks: vec![] }
    }

    /// The compositor is told whether the refresh before had a commit too, and of any recheck.
    fn play(&mut self, seconds: u32, compositor: impl Fn(bool, Option<Recheck>) -> Verdict) {
        (self.pictures, self.rechecks) = (0, Vec::new());
        let mut had_commit = false;
        for refresh in 0..seconds * 50 {
            self.now += REFRESH;
            let recheck = self.visibility.take_recheck(self.now);
            let has_picture = refresh % 2 == 0 && !self.visibility.is_hidden();
            self.rechecks.extend(recheck);
            if has_picture {
                self.pictures += 1;
                self.visibility.picture_sent(self.now);
            }
            let has_commit = has_picture || recheck.is_some();
            match compositor(std::mem::replace(&mut had_commit, has_commit), recheck) {
                Verdict::Presented if has_commit => self.visibility = Visibility::Shown,
                Verdict::Discarded => self.visibility.discarded(recheck.is_some(), self.now),
                _ => {}
            }
        }
    }
}

#[test]
fn a_surface_in_sight_is_never_held_up_or_rechecked() {
    let mut run = Run::new();
    run.play(60, |_, _| Verdict::Presented);
    assert_eq!((run.pictures, run.rechecks.len()), (60 * 25, 0));
}

#[test]
fn under_cover_on_hyprland_it_stops_asks_seldom_and_comes_back() {
    let mut run = Run::new();
    run.play(60, |_, _| Verdict::Discarded);
    assert!(run.pictures <= 25 && run.rechecks.len() <= 90);
    assert!(!run.rechecks[1..].contains(&Recheck::Resend));

    // Beside a video, a frame without this surface is always on its way.
    let late = |had_commit, _| if had_commit { Verdict::Presented } else { Verdict::Discarded };
    run.play(3, late);
    assert!(run.pictures > 0);
    run.play(60, late);
    assert!(run.pictures > 57 * 25, "{}", run.pictures);
}

#[test]
fn under_cover_on_niri_it_stops_and_waits_without_a_timer() {
    let mut run = Run::new();
    run.play(60, |_, _| Verdict::Nothing);
    assert!(run.pictures <= 25 && run.rechecks == [Recheck::Resend]);
    assert_eq!(run.visibility.next_recheck(), None);
}

#[test]
fn changes_behind_a_window_do_not_stop_a_surface_that_is_partly_seen() {
    let mut run = Run::new();
    run.play(60, |_, recheck| match recheck {
        Some(Recheck::Resend) => Verdict::Presented,
        _ => Verdict::Nothing,
    });
    assert!(run.pictures > 57 * 25, "{}", run.pictures);
}

#[test]
fn a_compositor_that_never_answers_is_asked_once_and_drawn_for() {
    let (mut visibility, now) = (Visibility::Unknown { has_asked: false }, Instant::now());
    assert_eq!((0..100).filter(|_| visibility.picture_sent(now)).count(), 1);
    visibility.discarded(false, now);
    assert!(visibility.picture_sent(now));

    let mut run = Run { visibility, ..Run::new() };
    run.play(60, |_, _| Verdict::Nothing);
    assert_eq!((run.pictures, run.rechecks.len()), (60 * 25, 0));
}
