//! The app, with its effects turned into orders for the browser.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    time::Duration,
};

use isomaze::{
    Seed, Size, Stage, Theme,
    app::{
        Address, Answer, App, Day, Destination, Effect, Event, Export, Job, MazeId, Placement,
        Written,
    },
    document::{Document, Opened},
    files::{BestRun, write::Format},
    theme::Framing,
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{
    input::Input,
    opening::{Content, Opening},
    order::Order,
    saving::Request,
};

/// What the browser knows at the start.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Start {
    address: String,
    seed: u64,
    size: [u32; 2],
    is_touched: bool,
    /// Whether the user has asked for reduced motion.
    is_calm: bool,
    /// What this tab's keys for unsaved work begin with.
    tab: String,
    /// All that is stored, but for the work of tabs that are still open.
    stored: BTreeMap<String, String>,
}

/// One tab's window. Each time is in milliseconds since it began.
#[wasm_bindgen]
pub struct Page {
    app: App,
    start: Start,
    now: Duration,
    /// Room for pixels in the canvas's order.
    rgba: Vec<u32>,
    orders: Vec<Order>,
    jobs: VecDeque<Job>,
    /// What awaits an answer, by its id.
    exports: HashMap<u32, (Export, Written)>,
    stores: HashMap<u32, MazeId>,
    last_id: u32,
    /// The keys of the work that earlier tabs left. The last is on offer.
    offers: Vec<String>,
    has_hud: bool,
    /// What the browser was last told.
    title: String,
    is_typing: bool,
    is_address_due: bool,
}

#[wasm_bindgen]
impl Page {
    /// A bad address gives a maze all the same, and a message.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str) -> Result<Self, JsError> {
        let start: Start = serde_json::from_str(start)?;
        let (made, complaint) = match start.stage(&start.address) {
            Ok(made) => (made, None),
            Err(complaint) => (start.stage("").map_err(|it| JsError::new(&it))?, Some(complaint)),
        };
        let (stage, Address { mut startup, .. }) = made;
        startup.themes =
            start.under("themes/").filter_map(|it| Theme::from_toml(it.1).ok()).collect();
        let mut page = Self {
            app: App::new(stage, &startup),
            now: Duration::ZERO,
            rgba: Vec::new(),
            orders: Vec::new(),
            jobs: VecDeque::new(),
            exports: HashMap::new(),
            stores: HashMap::new(),
            last_id: 0,
            // A background asks nothing.
            offers: start.under("work/").map(|it| it.0.clone()).filter(|_| startup.hud).collect(),
            has_hud: startup.hud,
            title: String::new(),
            is_typing: false,
            is_address_due: complaint.is_none(),
            start,
        };
        complaint.into_iter().for_each(|text| page.update(Event::Failed(text)));
        page.offer();
        Ok(page)
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: f64) {
        self.now = Duration::from_secs_f64(now.max(0.0) / 1e3);
        self.update(Event::Tick);
    }

    /// Takes one of the browser's events, in JSON.
    pub fn send(&mut self, input: &str, now: f64) -> Result<(), JsError> {
        let input: Input = serde_json::from_str(input)?;
        self.now = Duration::from_secs_f64(now.max(0.0) / 1e3);
        self.is_address_due |= matches!(input, Input::PointerUp(_) | Input::KeyDown(_));
        input.events().into_iter().for_each(|event| self.update(event));
        Ok(())
    }

    /// Takes the [`Opening`] of a file that was chosen, dropped or pasted, in JSON.
    pub fn open(&mut self, name: &str, opening: &str) -> Result<(), JsError> {
        let Opening { content, notes } = serde_json::from_str(opening)?;
        if !notes.is_empty() {
            self.update(Event::Assumed(notes.join("\n")));
        }
        let opened = content.and_then(|content| match content {
            Content::Blocks(blocks) => Ok(Opened::Blocks(blocks)),
            Content::Document(text) => match Document::from_toml(&text) {
                Ok(document) => Ok(Opened::Document(document.into())),
                Err(cause) => Err(format!("{name}: {cause}")),
            },
        });
        self.update(opened.map_or_else(Event::Failed, |it| Event::Opened(name.into(), it)));
        self.is_address_due = true;
        Ok(())
    }

    /// Takes the outcome of an order that has an id.
    pub fn answer(&mut self, id: u32, failure: Option<String>) {
        if let Some(maze) = self.stores.remove(&id) {
            let why = |it| {
                format!(
                    "This browser refuses to keep unsaved work ({it}): save it before you leave"
                )
            };
            self.update(Event::Stored(maze, failure.map(why).map_or(Ok(()), Err)));
        } else if let Some((export, written)) = self.exports.remove(&id) {
            export.run(|| {}, |_, _| failure.map_or(Ok(written), Err));
            self.update(Event::Tick);
        }
    }

    /// Gives `put` the bytes, the left, the top and the width of each area that has changed.
    pub fn draw(&mut self, put: &js_sys::Function) -> Result<(), JsValue> {
        if !self.app.needs_drawing() {
            return Ok(());
        }
        let shown = self.app.draw();
        for area in &shown.changed {
            self.rgba.clear();
            for row in area.rows(shown.size.width() as usize) {
                self.rgba.extend(shown.pixels[row].iter().map(|it| (it << 8 | 0xff).swap_bytes()));
            }
            let arguments = [area.left, area.top, area.width()].map(JsValue::from);
            let bytes =
                js_sys::Uint8ClampedArray::from(bytemuck::cast_slice::<_, u8>(&self.rgba)).into();
            put.apply(&JsValue::NULL, &[bytes].into_iter().chain(arguments).collect())?;
        }
        Ok(())
    }

    /// Does one piece of slow work, once the picture is up to date.
    pub fn work(&mut self) {
        if self.app.needs_drawing() && self.app.deadline().is_none() {
            return;
        }
        if let Some(job) = self.jobs.pop_front() {
            job.run(|| {});
            self.update(Event::Tick);
            self.is_address_due = true;
        } else if std::mem::take(&mut self.is_address_due) {
            let text = self.address().map_or_else(String::new, |it| it.0);
            self.orders.push(Order::Address { text });
        }
    }

    /// When it next needs a tick, if it does.
    pub fn deadline(&self) -> Option<f64> {
        let is_busy = self.app.needs_drawing() || !self.jobs.is_empty() || self.is_address_due;
        let due = if is_busy { Some(self.now) } else { self.app.deadline() };
        due.map(|due| due.as_secs_f64() * 1e3)
    }

    /// The orders since the last call, in JSON.
    pub fn orders(&mut self) -> Result<String, JsError> {
        let (title, is_typing) = (self.app.title(), self.app.is_typing());
        if std::mem::replace(&mut self.title, title.clone()) != title {
            self.orders.push(Order::Title { text: title });
        }
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            self.orders.push(Order::Typing { on: is_typing });
        }
        Ok(serde_json::to_string(&std::mem::take(&mut self.orders))?)
    }

    /// Each line of text that the controls show, for a screen reader.
    pub fn text(&self) -> String {
        Vec::from_iter(self.app.text()).join("\n")
    }
}

impl Start {
    fn under(&self, folder: &str) -> impl Iterator<Item = (&String, &String)> {
        self.stored.iter().filter(move |it| it.0.starts_with(folder))
    }

    fn stage(&self, address: &str) -> Result<(Stage, Address), String> {
        let mut address = Address::read(address)?;
        let Address { options, startup } = &mut address;
        (startup.seed, startup.is_touched) = (Seed(self.seed), self.is_touched);
        startup.picture_size = options.size;
        options.size = Size::new(self.size[0], self.size[1]).ok();
        options.seed.get_or_insert(Seed(self.seed));
        options.look.life.take_if(|_| self.is_calm);
        if options.origin.is_some() || options.block_size.is_some() {
            startup.placement = Placement::Logical;
        } else if startup.mode != Default::default() {
            options.framing.get_or_insert(Framing::Fit);
        }
        let stage = options.generate().map_err(|cause| format!("In the address: {cause}"))?;
        Ok((stage, address))
    }
}

impl Page {
    fn update(&mut self, event: Event) {
        self.app.update(event, self.now).into_iter().for_each(|effect| self.perform(effect));
    }

    fn address(&self) -> Option<(String, bool)> {
        let (text, is_whole) = Address::of(self.app.stage(), self.app.stage().size())?;
        Some((if self.has_hud { text } else { text + "&no-hud" }, is_whole))
    }

    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn store(&mut self, key: String, text: Option<String>, id: Option<u32>) {
        self.orders.push(Order::Store { key, text, id });
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Work(job) => self.jobs.push_back(job),
            Effect::Save(export) | Effect::SaveAs(export) => self.write(export, None, false),
            Effect::SetWallpaper(export) => self.write(export, Some(Format::Png), false),
            Effect::CopyPicture(export) => self.write(export, Some(Format::Png), true),
            Effect::CopyCommand(export) => {
                let address = self.address().filter(|it| it.1).map(|it| it.0);
                self.orders.extend(address.clone().map(|text| Order::CopyAddress { text }));
                let copied = Written { report: "Copied its address".into(), keeps_work: false };
                let refusal = "no address can hold all of this picture: share a saved PNG";
                export.run(|| {}, |_, _| address.map(|_| copied).ok_or(refusal.into()));
                self.update(Event::Tick);
            }
            Effect::CopyText(text) => self.orders.push(Order::CopyText { text }),
            Effect::SaveTheme(theme) => {
                self.store(format!("themes/{}", theme.name()), Some(theme.to_toml()), None);
                self.update(Event::Done(format!("Kept {} in this browser", theme.name())));
            }
            Effect::Open => self.orders.push(Order::Open),
            Effect::Store(maze, stage) => {
                let (id, text) = (self.new_id(), stage.map(|it| it.document().to_toml()));
                self.stores.insert(id, maze);
                self.store(format!("work/{}/{maze}", self.start.tab), text, Some(id));
            }
            Effect::Answer(answer) => {
                let spare = self.offers.pop().filter(|_| answer != Answer::Later);
                spare.into_iter().for_each(|key| self.store(key, None, None));
                self.offer();
            }
            Effect::FindBestRun(course) => {
                let run = self
                    .start
                    .stored
                    .get(&format!("best/{course}"))
                    .and_then(|it| BestRun::from_json(it.as_bytes()));
                run.into_iter().for_each(|run| self.update(Event::BestRun(course, run)));
            }
            Effect::KeepBestRun(course, run) => {
                self.store(format!("best/{course}"), serde_json::to_string(&run).ok(), None)
            }
            Effect::TellDay => self.update(Event::Today(Day::today())),
            Effect::Fullscreen => self.orders.push(Order::Fullscreen),
            // The browser pastes by itself, and closes the tab.
            _ => {}
        }
    }

    fn write(&mut self, export: Export, format: Option<Format>, copies: bool) {
        let mut settings = export.settings().clone();
        settings.plan &= format.is_none();
        let format = format.unwrap_or(match export.destination() {
            Destination::Folder(_, format) | Destination::Pictures(format) => *format,
            Destination::File(path) | Destination::Beside(path) => {
                Format::from_path(path).unwrap_or(Format::Png)
            }
            _ => Format::Png,
        });
        let (id, name) = (self.new_id(), format!("{}.{}", export.stem(), format.extensions()[0]));
        let written = Written {
            report: if copies { "Copied the picture".into() } else { format!("Downloaded {name}") },
            keeps_work: format.holds_document() && !settings.plan && !copies,
        };
        let request = Request { document: export.stage().document().to_toml(), settings };
        self.exports.insert(id, (export, written));
        self.orders.push(Order::Write { id, name, request, copies });
    }

    fn offer(&mut self) {
        while let Some(key) = self.offers.last() {
            match Document::from_toml(&self.start.stored[key]) {
                Ok(document) => {
                    return self.update(Event::Recovered(document.into(), self.offers.len() - 1));
                }
                // It is left where it is: a newer version may have written it.
                Err(cause) => {
                    self.offers.pop();
                    self.update(Event::Failed(format!(
                        "An earlier tab's work cannot be read: {cause}"
                    )));
                }
            }
        }
    }
}
