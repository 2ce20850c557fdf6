//! A document brought to life.

use std::sync::Arc;

use super::{
    Document, DocumentError, Edits, Moment, Source, View, route::Route, source::reporting,
};
use crate::{
    board::{Board, Edit, Recipe},
    raster::Supersample,
    scene::{Overlay, Scene, Theme, Tones},
};

/// A document brought to life: its board carved and edited, ready to draw and to edit further.
///
/// A clone shares all that is large until one of the two changes it, so it serves as a snapshot
/// for another thread, or to go back to.
///
/// ```
/// use isomaze::{board::Mark, document::Options, scene::Pixel};
///
/// let mut stage = Options::default().generate()?;
/// let block = stage.scene().pick(Pixel::new(1920.0, 1080.0)).unwrap().block;
/// let undo = stage.apply(stage.board().marking(block, Mark::default()));
/// assert_eq!(stage.edits().marks[0].blocks, [block]);
/// stage.apply(undo);
/// assert!(stage.edits().marks.is_empty());
/// # Ok::<(), isomaze::document::OptionsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stage {
    source: Source,
    /// The board before any edit.
    pristine: Arc<Board>,
    pub(super) board: Arc<Board>,
    /// Drawn in place of the board while that is being carved.
    stand_in: Option<Arc<Board>>,
    pub(super) route: Route,
    pub(super) moment: Moment,
    pub(super) view: View,
    pub(super) theme: Theme,
    tones: Arc<Tones>,
    overlay: Arc<Overlay>,
}

impl Stage {
    /// Carves a document's maze, makes its edits and shows its moment.
    pub fn new(document: Document) -> Result<Self, DocumentError> {
        Self::with_progress(document, &mut |_| {})
    }

    /// Like [`Self::new`], and tells `progress` the share of the carving that is done.
    pub fn with_progress(
        document: Document,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, DocumentError> {
        document.check()?;
        let board = document.source.board(reporting(progress));
        Self::around(board.map_err(|cause| DocumentError::within("maze", cause))?, document)
    }

    /// The stage of a document whose source gave `pristine`.
    pub(super) fn around(pristine: Board, document: Document) -> Result<Self, DocumentError> {
        let Document { source, edits, moment, view, theme } = document;
        if let Some(level) = view.level.filter(|&level| level >= pristine.levels()) {
            return Err(DocumentError::within("picture", format!("there is no level {level}")));
        }
        let pristine = Arc::new(pristine);
        let board = match edits.is_empty() {
            true => Arc::clone(&pristine),
            false => Arc::new(edits.applied_to(&pristine)?),
        };
        let mut stage = Self {
            tones: tones(&source, &pristine, &theme, &view),
            route: Route::of(&board),
            overlay: Arc::default(),
            stand_in: None,
            moment: Moment::Finished,
            source,
            pristine,
            board,
            view,
            theme,
        };
        stage.show(moment)?;
        Ok(stage)
    }

    /// All that reproduces what it shows. This looks at every block.
    pub fn document(&self) -> Document {
        Document {
            source: self.source.clone(),
            edits: self.edits(),
            moment: self.moment.clone(),
            view: self.view,
            theme: self.theme.clone(),
        }
    }

    /// What it shows, to draw or to pick from.
    pub fn scene(&self) -> Scene<'_> {
        let View { camera, size, whole, .. } = self.view;
        let scene =
            Scene::new(self.shown_board(), &self.theme, &self.tones, &self.overlay, camera, size);
        match whole {
            Some(whole) => scene.part_of(whole),
            None => scene,
        }
    }

    /// Where the maze comes from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The recipe, if the maze is generated.
    pub fn recipe(&self) -> Option<&Recipe> {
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

    /// How the board differs from the one that the source gives. This looks at every block.
    pub fn edits(&self) -> Edits {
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
        Arc::make_mut(&mut self.board).apply(edit)
    }

    /// The theme.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Colours every block anew. The maze and the camera stay as they are.
    pub fn set_theme(&mut self, theme: Theme) {
        self.tones = tones(&self.source, &self.pristine, &theme, &self.view);
        self.theme = theme;
        self.draw_route();
    }

    /// Takes the theme of a clone on which [`Self::set_theme`] has run, perhaps on another thread,
    /// at no cost. A stage of another maze is refused: the answer is false.
    pub fn adopt_theme(&mut self, clone: &Self) -> bool {
        let is_clone = Arc::ptr_eq(&self.pristine, &clone.pristine);
        if is_clone {
            (self.theme, self.tones) = (clone.theme.clone(), Arc::clone(&clone.tones));
            self.draw_route();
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
        self.view.level = level.filter(|&level| level < self.board.levels());
        self.overlay_mut().level = self.view.level;
    }

    /// The moment shown.
    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    /// Shows another moment. One that does not suit the maze is refused, and changes nothing.
    pub fn show(&mut self, moment: Moment) -> Result<(), DocumentError> {
        let mut next = Self { overlay: Arc::default(), stand_in: None, ..self.clone() };
        next.set_level(self.view.level);
        next.note_moment(moment.clone());
        next.draw_route();
        moment.show(&mut next)?;
        *self = next;
        Ok(())
    }

    /// What is drawn over the board.
    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    pub(crate) fn overlay_mut(&mut self) -> &mut Overlay {
        Arc::make_mut(&mut self.overlay)
    }

    /// A copy of the board that is drawn in its place until the next [`Self::show`].
    pub(crate) fn stand_in_mut(&mut self) -> &mut Board {
        Arc::make_mut(self.stand_in.get_or_insert_with(|| Arc::clone(&self.board)))
    }

    /// Records the moment that a mode has drawn, so that the document has it.
    pub(crate) fn note_moment(&mut self, moment: Moment) {
        self.moment = moment;
    }
}

fn tones(source: &Source, pristine: &Board, theme: &Theme, view: &View) -> Arc<Tones> {
    Arc::new(Tones::new(pristine, theme, view.anchor, || source.carving_order(pristine)))
}
