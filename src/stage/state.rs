//! A document brought to life.

use std::sync::{Arc, OnceLock};

use super::{
    Viewport,
    carved::Carved,
    journal::{Changes, Checkpoint, Journal, KeptShell},
    route::{FoundRoute, Route, RouteJob},
    series::Series,
};
use crate::{
    board::{BlockId, Board, Edit, Recipe},
    document::{Document, DocumentError, Edits, Moment, Source, View},
    maze::{Maze, Progress},
    raster::Supersample,
    scene::{Clock, Hit, Overlay, Pixel, Scene, Styling},
    theme::{Composition, Theme, TimeOfDay},
};

/// A document brought to life: its board carved and edited, ready to draw and to edit further.
///
/// A clone shares all that is large until one of the two changes it, so it serves as a snapshot
/// for another thread, or to go back to.
///
/// ```
/// use isomaze::{board::Mark, stage::Options};
///
/// let mut stage = Options::default().generate()?;
/// let block = stage.pick(1920.0, 1080.0).unwrap().block;
/// let undo = stage.apply(stage.board().marking(block, Mark::default()));
/// assert!(stage.board().mark(block).is_some());
/// stage.apply(undo);
/// assert!(stage.board().mark(block).is_none());
/// # Ok::<(), isomaze::stage::OptionsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stage {
    source: Source,
    /// The board before any edit.
    pub(super) pristine: Arc<Board>,
    pub(super) board: Arc<Board>,
    /// Whether options made every edit.
    is_scripted: bool,
    /// Whether options named the ends, which may be where they would have been anyway.
    pub(super) has_named_ends: bool,
    pub(super) series: Series,
    /// Drawn in place of the board while that is being carved.
    stand_in: Option<Arc<Board>>,
    maze: Option<Arc<Maze>>,
    /// Its passages at the moment of carving that is shown.
    pub(super) maze_so_far: Option<Arc<Maze>>,
    pub(super) route: Route,
    pub(super) moment: Moment,
    pub(super) view: View,
    pub(crate) viewport: Option<Viewport>,
    pub(super) theme: Theme,
    /// Empty only in a stage that was made [`Colouring::WhenSeen`].
    styling: OnceLock<Arc<Styling>>,
    pub(super) overlay: Arc<Overlay>,
    /// Hears of every change that shows, but for those to the view.
    pub(super) journal: Journal,
    shell: KeptShell,
}

/// When a new stage colours its blocks, which on a large board takes longer than carving it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colouring {
    /// While progress is reported, and on the thread that makes it.
    AtOnce,
    /// For a stage that is only counted. Colouring shares its work among threads, so the first
    /// look must not come from several of them.
    #[cfg_attr(not(feature = "program"), expect(dead_code))]
    WhenSeen,
}

impl Stage {
    /// The stage of a document whose source has been carved, before its moment is shown.
    pub(super) fn without_moment(
        Carved { board: mut pristine, maze, .. }: Carved,
        document: Document,
        colouring: Colouring,
        progress: Progress,
    ) -> Result<Self, DocumentError> {
        let Document { source, edits, is_scripted, view, theme, .. } = document;
        if let Some(level) = view.level.filter(|&level| level >= pristine.levels()) {
            return Err(DocumentError::within("picture", format!("there is no level {level}")));
        }
        view.place_ends(&mut pristine)?;
        let pristine = Arc::new(pristine);
        let board = match edits.is_empty() {
            true => Arc::clone(&pristine),
            false => Arc::new(edits.applied_to(&pristine)?),
        };
        progress.report(0.0)?;
        let colour = || match colouring {
            Colouring::AtOnce => styling(&source, &pristine, &theme, &view).into(),
            Colouring::WhenSeen => OnceLock::new(),
        };
        let (styling, route) = rayon::join(colour, || Route::of(&board));
        progress.report(1.0)?;
        Ok(Self {
            styling,
            route,
            maze,
            is_scripted,
            has_named_ends: false,
            series: Series::default(),
            maze_so_far: None,
            overlay: Arc::default(),
            journal: Journal::new(),
            shell: KeptShell::default(),
            viewport: None,
            stand_in: None,
            moment: Moment::Finished,
            source,
            pristine,
            board,
            view,
            theme,
        })
    }

    /// All that reproduces what it shows. This looks at every block.
    pub fn document(&self) -> Document {
        let edits = self.edits();
        Document {
            source: self.source.clone(),
            is_scripted: self.is_scripted && !edits.is_empty(),
            edits,
            moment: self.moment.clone(),
            view: self.view,
            theme: self.theme.clone(),
        }
    }

    /// What it shows, to draw or to pick from.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn scene(&self) -> Scene<'_> {
        let View { camera, size, whole, .. } = self.shown_view();
        let scene = Scene::new(
            self.shown_board(),
            &self.theme,
            self.styling(),
            &self.overlay,
            camera,
            size,
        )
        .posed(self.solid_turn())
        .alive(self.view.look.life)
        .transparent(self.is_transparent());
        let scene = match scene.is_solid() {
            true => scene.with_shell(self.shell.at(
                self.checkpoint(),
                &self.journal,
                self.board.levels(),
            )),
            false => scene,
        };
        match whole {
            Some(whole) => scene.part_of(whole),
            None => scene,
        }
    }

    fn styling(&self) -> &Arc<Styling> {
        self.styling.get_or_init(|| styling(&self.source, &self.pristine, &self.theme, &self.view))
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        // As its life goes on, its world stays the same.
        let mut view = self.shown_view();
        view.look.life = view.look.life.map(Clock::rewound);
        self.journal.checkpoint(view, self.shown_board().highest_cube())
    }

    /// How its world differs from that at an earlier checkpoint, of this stage or any other.
    pub(crate) fn changes_since(&self, checkpoint: Checkpoint) -> Changes {
        self.journal.between(checkpoint, self.checkpoint())
    }

    /// What shows at a point of the picture, in pixels from its top left, with centres at .5.
    pub fn pick(&self, x: f64, y: f64) -> Option<Hit> {
        self.scene().pick(Pixel::new(x, y))
    }

    /// Where the maze comes from.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    /// The recipe, if the maze is generated.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        self.source.recipe()
    }

    /// The finished maze with its edits.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board that is drawn, which during a carving is not yet [`Self::board`].
    pub fn shown_board(&self) -> &Board {
        self.stand_in.as_ref().unwrap_or(&self.board)
    }

    /// The cells and passages of a generated maze, without edits, as far as they were carved at
    /// the moment given to [`Self::show`].
    pub fn maze(&self) -> Option<&Maze> {
        self.maze_so_far.as_deref().or(self.maze.as_deref())
    }

    /// How the board differs from the one that the source gives. This looks at every block.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn edits(&self) -> Edits {
        match Arc::ptr_eq(&self.pristine, &self.board) {
            true => Edits::default(),
            false => Edits::between(&self.pristine, &self.board),
        }
    }

    /// Makes a change, and returns the one that undoes it. A change that can move the route leaves
    /// it stale until [`Self::refresh_route`].
    pub fn apply(&mut self, edit: Edit) -> Edit {
        if edit.moves_route() {
            self.route.mark_stale();
        }
        if let Some(stand_in) = &mut self.stand_in {
            Arc::make_mut(stand_in).apply(edit.clone());
        }
        self.is_scripted = false;
        // A kit lays out what lies round a maze from its way in, and a court from its goal.
        if matches!(edit, Edit::Start(_) | Edit::Goals(_)) && self.theme.spec().dressing().is_some()
        {
            self.journal.touch_everything();
        }
        self.journal.touch(edit.blocks().iter().copied());
        let highest = self.board.highest_soil();
        let undo = Arc::make_mut(&mut self.board).apply(edit);
        // A block reaches as far as the land can stand.
        if highest != self.board.highest_soil() {
            self.journal.touch_everything();
        }
        self.journal.touch(undo.blocks().iter().copied());
        undo
    }

    /// Puts these edits in the place of all that it has.
    pub(super) fn set_edits(&mut self, edits: &Edits) -> Result<(), DocumentError> {
        if !edits.is_empty() || !Arc::ptr_eq(&self.pristine, &self.board) {
            (self.board, self.is_scripted) = (Arc::new(edits.applied_to(&self.pristine)?), false);
            self.route.mark_stale();
            self.journal.touch_everything();
        }
        Ok(())
    }

    /// Makes changes that do not count as edits.
    pub(super) fn change_maze(&mut self, changes: [Edit; 2]) {
        let is_unedited = Arc::ptr_eq(&self.pristine, &self.board);
        for board in [&mut self.pristine, &mut self.board].into_iter().chain(&mut self.stand_in) {
            changes.iter().for_each(|change| _ = Arc::make_mut(board).apply(change.clone()));
        }
        if is_unedited {
            self.board = Arc::clone(&self.pristine);
        }
        self.route.mark_stale();
        self.journal.touch_everything();
    }

    /// The theme.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Colours every block anew. The maze and its layout stay as they are, and so does the camera, unless one of the
    /// two themes zooms it or has land.
    pub fn set_theme(&mut self, theme: Theme) {
        let look = self.view.look.carried(&self.board, [&self.theme, &theme]);
        self.restyle(
            styling(&self.source, &self.pristine, &theme, &View { look, ..self.view }),
            theme,
        );
    }

    /// Colours every block anew, after the layout has changed.
    pub(super) fn recolor(&mut self) {
        self.styling = styling(&self.source, &self.pristine, &self.theme, &self.view).into();
        self.journal.touch_everything();
    }

    fn restyle(&mut self, styling: Arc<Styling>, theme: Theme) {
        self.view = self.view.recomposed(&self.board, [&self.theme, &theme]);
        (self.styling, self.theme) = (styling.into(), theme);
        self.journal.touch_everything();
        self.draw_route();
    }

    /// Lights the scene as at that time of day. A theme that is not lit looks the same.
    pub fn set_time(&mut self, time: TimeOfDay) {
        let wishes = Composition { time: Some(time), ..Composition::default() };
        if let Ok(theme) = self.theme.composed(&wishes) {
            self.view.wishes.time = Some(time);
            self.set_theme(theme);
        }
    }

    /// Takes what [`Self::set_theme`] and [`Self::compose`] have made of a clone, perhaps on another
    /// thread, at no cost. A stage of another maze is refused: the answer is false.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn adopt_theme(&mut self, clone: &Self) -> bool {
        let is_clone = self.board.shares_plan_with(&clone.board);
        if is_clone {
            self.view.anchor = clone.view.anchor;
            self.set_usual_ends(clone.view.ends.filter(|_| self.has_free_ends()));
        }
        if is_clone && clone.is_solid() != self.is_solid() {
            self.set_theme(clone.theme.clone());
        } else if is_clone {
            self.restyle(Arc::clone(clone.styling()), clone.theme.clone());
        }
        is_clone
    }

    /// How finely pixels are sampled.
    pub fn supersample(&self) -> Supersample {
        self.view.supersample
    }

    /// The level in focus, from 0.
    pub fn level(&self) -> Option<u8> {
        self.view.level
    }

    /// Brings one level into focus. With `None`, or a level that is not there, all are.
    pub fn set_level(&mut self, level: Option<u8>) {
        let level = level.filter(|&level| level < self.board.levels());
        // A tower opens over the level in focus.
        let is_reframed = level != self.view.level && self.is_solid() && self.is_framed();
        self.view.level = level;
        if is_reframed {
            self.set_framing(self.framing());
        }
        Arc::make_mut(&mut self.overlay).level = self.view.level;
    }

    /// The moment shown.
    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    /// A copy with nothing drawn over it, ready for `moment` to be.
    pub(super) fn cleared_for(&self, moment: Moment) -> Self {
        let mut next = Self {
            overlay: Arc::default(),
            stand_in: None,
            maze_so_far: None,
            moment,
            ..self.clone()
        };
        next.set_level(self.view.level);
        next.draw_route();
        next
    }

    /// Edits a copy of the board, which is drawn in its place until the next [`Self::show`].
    pub(super) fn apply_to_stand_in(&mut self, edit: Edit) {
        self.journal.touch(edit.blocks().iter().copied());
        Arc::make_mut(self.stand_in.get_or_insert_with(|| Arc::clone(&self.board))).apply(edit);
    }

    /// Records the moment that a mode has drawn, so that the document has it.
    pub(crate) fn note_moment(&mut self, moment: Moment) {
        self.moment = moment;
    }
}

impl Stage {
    /// The shortest way from the start to a goal, both included, as it was last found.
    pub fn route(&self) -> Option<&[BlockId]> {
        self.route.blocks()
    }

    /// Whether an edit may have moved the route since it was found.
    pub fn route_is_stale(&self) -> bool {
        self.route.is_stale()
    }

    /// Finds the route again if it is stale.
    pub fn refresh_route(&mut self) {
        if let Some(job) = self.route_job() {
            self.accept_route(job.run());
        }
    }

    /// The search that [`Self::refresh_route`] would make, if the route is stale.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn route_job(&self) -> Option<RouteJob> {
        self.route.job(&self.board)
    }

    /// Takes the result of a search and returns true, unless an edit has come since it began.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn accept_route(&mut self, found: FoundRoute) -> bool {
        let is_current = self.route.accept(found);
        if is_current {
            self.draw_route();
        }
        is_current
    }

    /// Whether the route is drawn on the finished maze.
    pub fn shows_route(&self) -> bool {
        self.view.solution.unwrap_or_else(|| self.theme.shows_route())
    }

    /// Whether the route has been asked for, as against being part of the theme's look.
    pub(crate) fn asks_for_route(&self) -> bool {
        self.view.solution == Some(true)
    }

    /// Whether the picture has no backdrop.
    pub(crate) fn is_transparent(&self) -> bool {
        self.view.look.transparent == Some(true)
    }

    /// Shows or hides the route, whatever the theme says.
    pub fn set_solution(&mut self, shown: bool) {
        self.view.solution = Some(shown);
        self.draw_route();
    }
}

fn styling(source: &Source, pristine: &Board, theme: &Theme, view: &View) -> Arc<Styling> {
    let order = || source.carving_order(pristine);
    let solid = || Styling::of_solid(pristine, theme, view.anchor.framing(), order);
    let flat = || Styling::new(pristine, theme, view.anchor, order);
    Arc::new(view.look.is_solid(pristine, theme).then(solid).flatten().unwrap_or_else(flat))
}
