//! Stands in for the shell and the user: it sends events, keeps the clock and does the effects.

use std::{collections::HashMap, time::Duration};

use isomaze::{
    app::{
        Answer, App, Day, Destination, Effect, Event, Job, Key, KeyAction, MazeId, Modifiers,
        MouseButton, Startup, Written,
    },
    board::{BlockId, Board},
    files::{BestRuns, write},
    scene::Pixel,
    stage::Stage,
    theme::{Framing, Theme},
};

use crate::common::greatest_difference;

pub use crate::common::{pixels as picture, size};

const FRAME: Duration = Duration::from_millis(16);

pub struct Script {
    pub app: App,
    pub now: Duration,
    /// Each picture that was saved, or made the background.
    pub saved: Vec<Stage>,
    /// Why saving fails, if it does.
    pub disk_error: Option<String>,
    /// Where each of those pictures went.
    pub destinations: Vec<Destination>,
    /// The name that each would have as a new file.
    pub stems: Vec<String>,
    /// The unsaved work that the next start would be offered.
    pub stored: HashMap<MazeId, Stage>,
    /// Why storing that fails, if it does.
    pub recovery_error: Option<String>,
    pub clipboard: String,
    /// The quality and the duration that each was given.
    pub settings: Vec<write::Settings>,
    pub copied: Vec<Stage>,
    pub themes: Vec<Theme>,
    pub answers: Vec<Answer>,
    /// Work for other threads waits here while this is `Some`, and is otherwise done at once.
    pub jobs: Option<Vec<Job>>,
    /// Where best times are kept, if anywhere.
    pub best_runs: Option<BestRuns>,
    pub today: Option<Day>,
    pub has_quit: bool,
    scale: f64,
}

impl Script {
    /// A window of the stage's size, at scale 1.
    pub fn new(stage: Stage, settings: &Startup) -> Self {
        let size = stage.size();
        let app = App::new(stage, settings);
        let (now, saved, disk_error, recovery_error, answers, jobs, has_quit) = Default::default();
        let (destinations, stored, settings, copied, themes) = Default::default();
        let mut script = Self {
            app,
            now,
            saved,
            destinations,
            stems: Vec::new(),
            stored,
            settings,
            copied,
            themes,
            disk_error,
            recovery_error,
            clipboard: String::new(),
            answers,
            jobs,
            has_quit,
            best_runs: None,
            today: None,
            scale: 1.0,
        };
        script.send(Event::Resized(size, 1.0)).send(Event::Monitor(size));
        script
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        if let Event::Resized(_, scale) = event
            && scale.is_finite()
        {
            self.scale = scale;
        }
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Work(job) => match &mut self.jobs {
                    Some(jobs) => jobs.push(job),
                    None => self.run(job),
                },
                Effect::Save(export) | Effect::SaveAs(export) | Effect::SetWallpaper(export) => {
                    self.destinations.push(export.destination().clone());
                    self.stems.push(export.stem());
                    self.settings.push(export.settings().clone());
                    let write = |stage: &Stage, _: &(dyn Fn(f32) + Sync)| {
                        self.disk_error.clone().map_or(Ok(()), Err)?;
                        self.saved.push(stage.clone());
                        Ok(Written { report: "Saved".to_owned(), keeps_work: true })
                    };
                    export.run(|| {}, write);
                    self.send(Event::Tick);
                }
                Effect::CopyPicture(export) | Effect::CopyCommand(export) => {
                    export.run(
                        || {},
                        |stage, _| {
                            self.copied.push(stage.clone());
                            Ok(Written { report: "Copied".to_owned(), keeps_work: false })
                        },
                    );
                    self.send(Event::Tick);
                }
                Effect::SaveTheme(theme) => self.themes.push(theme),
                Effect::Store(maze, stage) => {
                    let outcome = self.recovery_error.clone().map_or(Ok(()), Err);
                    match stage.filter(|_| outcome.is_ok()) {
                        Some(stage) => self.stored.insert(maze, *stage),
                        None => self.stored.remove(&maze),
                    };
                    self.send(Event::Stored(maze, outcome));
                }
                Effect::CopyText(text) => self.clipboard = text,
                Effect::PasteText => _ = self.send(Event::Typed(self.clipboard.clone())),
                Effect::Answer(answer) => self.answers.push(answer),
                Effect::FindBestRun(course) => {
                    if let Some(run) = self.best_runs.as_ref().and_then(|runs| runs.find(course)) {
                        self.send(Event::BestRun(course, run));
                    }
                }
                Effect::KeepBestRun(course, run) => {
                    self.best_runs.iter().for_each(|runs| runs.keep(course, &run).unwrap());
                }
                Effect::TellDay => _ = self.today.map(|day| self.send(Event::Today(day))),
                Effect::Quit => self.has_quit = true,
                _ => {}
            }
        }
        self
    }

    pub fn run(&mut self, job: Job) {
        job.run(|| {});
        self.send(Event::Tick);
    }

    /// Lets time pass, with a tick at each deadline and at most one a frame.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline().filter(|&time| time <= end && self.now < end)
        {
            self.now = deadline.max(self.now + FRAME).min(end);
            self.send(Event::Tick);
        }
        self.now = end;
        self
    }

    /// Presses and releases a chord such as `Ctrl+Shift+Z`, `Space` or `Up`.
    pub fn key(&mut self, chord: &str) -> &mut Self {
        self.hold(chord).release(chord)
    }

    pub fn hold(&mut self, chord: &str) -> &mut Self {
        let (ctrl, shift) = (chord.contains("Ctrl+"), chord.contains("Shift+"));
        self.send(Event::Modifiers(Modifiers { ctrl, shift, alt: false }))
            .send(Event::Key(key(chord).into(), KeyAction::Press))
    }

    pub fn release(&mut self, chord: &str) -> &mut Self {
        self.send(Event::Key(key(chord).into(), KeyAction::Release))
            .send(Event::Modifiers(Modifiers::default()))
    }

    /// Presses the key of each character, which also writes it.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let key = Key::Char(character.to_ascii_lowercase()).into();
            self.send(Event::Key(key, KeyAction::Press)).send(Event::Typed(character.into()));
            self.send(Event::Key(key, KeyAction::Release));
        }
        self
    }

    /// Types into a field of the open panel, and presses Enter.
    #[track_caller]
    pub fn fill_in(&mut self, field: &str, text: &str) -> &mut Self {
        self.click_control(field).write(text).key("Enter")
    }

    pub fn point(&mut self, at: Pixel) -> &mut Self {
        self.send(Event::PointerMoved(at))
    }

    pub fn click(&mut self, at: Pixel) -> &mut Self {
        self.drag(MouseButton::Left, &[at])
    }

    /// Presses at the first point, and releases at the last.
    pub fn drag(&mut self, button: MouseButton, points: &[Pixel]) -> &mut Self {
        self.point(points[0]).send(Event::Pressed(button));
        points[1..].iter().for_each(|&point| _ = self.point(point));
        self.send(Event::Released(button))
    }

    /// The middle of the frontmost control of that name.
    #[track_caller]
    pub fn control(&self, name: &str) -> Pixel {
        let found = self.app.controls().filter(|&(other, _)| other == name).last();
        let names: Vec<_> = self.app.controls().map(|(name, _)| name).collect();
        found.unwrap_or_else(|| panic!("no control `{name}` among {names:?}")).1
    }

    #[track_caller]
    pub fn click_control(&mut self, name: &str) -> &mut Self {
        self.click(self.control(name))
    }

    /// Whether the HUD has this text, which may run over the end of a line.
    pub fn shows(&self, text: &str) -> bool {
        self.app.text().collect::<Vec<_>>().join(" ").contains(text)
    }

    /// The one maze whose unsaved work is stored, if any is.
    #[track_caller]
    pub fn kept(&self) -> Option<&Stage> {
        assert!(self.stored.len() <= 1, "several mazes are stored");
        self.stored.values().next()
    }

    pub fn stage(&self) -> &Stage {
        self.app.stage()
    }

    /// The window's picture with no room left for the bars, which is how a fitted maze is saved.
    pub fn fitted_picture(&self) -> Vec<u32> {
        let mut stage = self.stage().clone();
        stage.set_framing(Framing::Fit);
        picture(&stage)
    }

    pub fn board(&self) -> &Board {
        self.stage().board()
    }

    /// A pixel at which the block is seen, as near the middle of its outline as can be.
    #[track_caller]
    pub fn pixel_of(&self, block: BlockId) -> Pixel {
        let scene = self.stage().scene();
        let outline = scene.outline(block).swap_remove(0);
        let mean =
            |axis: fn(&Pixel) -> f64| outline.iter().map(axis).sum::<f64>() / outline.len() as f64;
        let (x, y) = (mean(|pixel| pixel.x), mean(|pixel| pixel.y));
        let mut upward = (0..200).map(|step| Pixel::new(x, y - f64::from(step) / 2.0));
        let seen = upward.find(|&pixel| scene.pick(pixel).is_some_and(|hit| hit.block == block));
        seen.expect("the block is in sight")
    }

    /// The window's pixels once its light has come to rest.
    pub fn settled(&mut self) -> Vec<u32> {
        while self.app.needs_drawing() {
            self.app.draw();
        }
        self.app.draw().pixels.to_vec()
    }

    /// Checks that the window, drawn piece by piece so far, is what a whole redraw would give.
    #[track_caller]
    pub fn assert_drawn_right(&mut self) {
        self.send(Event::Tick);
        let pieced = self.settled();
        let saved = picture(self.stage());
        // A relight may differ from a full one by two levels.
        let leeway = if self.stage().theme().is_lit() { 2 } else { 0 };
        let apart = greatest_difference(self.app.draw().picture, &saved);
        let name = format!("{:?}", self.stage().recipe());
        assert!(apart <= leeway, "the maze differs from a new drawing by {apart}: {name}");
        // No pixel of a window of another size is kept.
        let window = self.stage().size();
        self.send(Event::Resized(size(window.width() + 2, window.height()), self.scale));
        self.app.draw();
        self.send(Event::Resized(window, self.scale));
        assert_eq!(self.app.draw().rasterized, [window.area()]);
        let apart = greatest_difference(&pieced, &self.settled());
        assert!(apart <= leeway, "pixels differ from a whole redraw by {apart}");
    }
}

fn key(chord: &str) -> Key {
    match chord.trim_start_matches("Ctrl+").trim_start_matches("Shift+") {
        "Space" => Key::Char(' '),
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        name if name.len() > 1 => Key::Function(name[1..].parse().expect("a function key")),
        name => Key::Char(name.to_lowercase().parse().unwrap()),
    }
}
