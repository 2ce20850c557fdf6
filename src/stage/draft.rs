//! Settles what options, an opened file and defaults ask for together.

use super::{
    Colouring, Options, OptionsError, Stage,
    carved::Carved,
    cell_counts::Sitting,
    opening::phases,
    options::OptionGroup,
    recipe,
    suiting::{is_building, suited},
};
use crate::{
    board::{BlockId, Board, Edit},
    document::{
        CarvingMoment, Document, DocumentError, Edits, Look, Moment, Opened, SolvingMoment, Source,
        View,
    },
    maze::{Builder, Maze, Progress, Seed, Shape},
    scene::{Anchor, Camera, Lens, Size},
    theme::{Composition, Framing, KitTable, Theme},
};

/// A stage that is decided but not yet carved. Making one is quick, so limits are refused and a
/// slow maze can be announced before any long work.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The options, with the defaults that apply.
    options: Options,
    /// The document that was opened, if one was.
    base: Option<Box<Document>>,
    source: Source,
    /// The opened document's edits, where its maze is not the one asked for.
    carried: Option<Edits>,
    size: Size,
    pub(super) framing: Framing,
    lens: Lens,
    theme: Theme,
    wishes: Composition,
    pub(crate) colouring: Colouring,
}

impl Options {
    /// A new maze, as asked for.
    pub fn generate(&self) -> Result<Stage, OptionsError> {
        self.stage(None, &Self::default())
    }

    /// The stage of a maze of one's own, of any topology. It saves and reopens like any other.
    ///
    /// ```
    /// use isomaze::{maze::{Builder, Seed, Topology, Wilson}, stage::Options};
    ///
    /// let maze = Builder::new(Topology::hex(9, 7)?, Wilson, Seed(1))?.run().clone();
    /// assert!(Options::default().stage_of(maze)?.route().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stage_of(&self, maze: Maze) -> Result<Stage, OptionsError> {
        Draft::settle(self.clone(), Some(maze.into()), None)?.stage(|_| {})
    }

    /// The stage that these options make of an opened file, or of none. They beat the file, which
    /// beats `defaults`.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn stage(
        &self,
        opened: Option<Opened>,
        defaults: &Self,
    ) -> Result<Stage, OptionsError> {
        Draft::new(self, opened, defaults)?.stage(|_| {})
    }
}

impl Options {
    /// Asks for a place's court, edge and shape, where that goes with what is asked for already.
    /// Tells whether the maze is then to be fitted.
    fn take_ground_of(&mut self, place: &KitTable) -> bool {
        let is_closed = matches!(self.shape, Some(Shape::Cube | Shape::Sphere));
        let is_folded = self.wrap.flatten().is_some() || self.levels.is_some_and(|it| it > 1);
        let fills = self.block_size.is_some() || self.framing.is_some_and(|it| it != Framing::Fit);
        if !is_folded && !fills && self.text.is_none() {
            let is_plain = self.weave.is_none() && self.algorithm.is_none();
            self.rooms.get_or_insert(1);
            self.ragged = self.ragged.or((place.ragged && !is_closed).then_some(true));
            self.shape = self.shape.or(place.shape.filter(|_| is_plain));
        }
        !is_closed && !is_folded && !fills
    }
}

impl Draft {
    /// `options` beat the file that was opened, if one was, and that beats `defaults`.
    pub fn new(
        options: &Options,
        opened: Option<Opened>,
        defaults: &Options,
    ) -> Result<Self, OptionsError> {
        match opened {
            Some(Opened::Document(base)) => {
                base.check()?;
                Self::settle(options.clone(), Some(base.source.clone()), Some(base))
            }
            Some(Opened::Blocks(blocks)) => {
                let usual = defaults.framing.filter(|&framing| framing != Framing::Tile);
                let framing = options.framing.or(usual);
                let options = Options { framing, ..options.or(defaults, &[OptionGroup::Picture]) };
                Self::settle(options, Some(blocks.into()), None)
            }
            None => Self::settle(
                options.or(defaults, &[OptionGroup::Maze, OptionGroup::Picture]),
                None,
                None,
            ),
        }
    }

    /// `read` is the maze that a file holds, and `base` the document around it.
    pub(super) fn settle(
        mut options: Options,
        read: Option<Source>,
        base: Option<Box<Document>>,
    ) -> Result<Self, OptionsError> {
        let view = base.as_ref().map(|base| base.view);
        let size = options.size.or(view.map(|view| view.size)).unwrap_or(Size::UHD);
        let theme = options.theme.clone().or(base.as_ref().map(|base| base.theme.clone()));
        let theme = theme.unwrap_or_default();
        let look = options.look.or(view.map(|view| view.look).unwrap_or_default());
        let was_transparent = view.is_some_and(|view| view.look.transparent == Some(true));
        let is_whole = options.is_for_whole_maze() && !was_transparent;
        if is_whole && view.is_some_and(|view| view.framing == Framing::Fill) {
            options.framing.get_or_insert(Framing::Fit);
        }
        let has_extent =
            read.is_some() || options.cells.is_some() || options.difficulty.is_some() || is_whole;
        let place = theme.spec().kit.as_ref().filter(|kit| kit.cells.is_some());
        let is_place = !has_extent && place.is_some_and(|place| options.take_ground_of(place));
        let natural = if has_extent || is_place { Framing::Fit } else { Framing::Fill };
        let framing = options.framing.or(view.map(|view| view.framing)).unwrap_or(natural);
        let sitting = Sitting::new(framing, size, look, &theme);

        let mut source = match (read, options.first_for_recipes()) {
            (Some(Source::Blocks(_) | Source::Maze(_)), Some(name)) => {
                return Err(OptionsError::NotGenerated(name));
            }
            (Some(Source::Blocks(blocks)), None) if options.invert => blocks.inverted().into(),
            (Some(given @ (Source::Blocks(_) | Source::Maze(_))), None) => given,
            (Some(Source::Recipe(old)), _) => recipe::of(&options, Some(old), sitting)?.into(),
            (None, _) => recipe::of(&options, None, sitting)?.into(),
        };

        let changed = base.as_ref().filter(|base| base.source != source);
        let carried = changed.map(|base| base.edits_for(&source));
        let wishes = options.composition.or(view.map(|view| view.wishes).unwrap_or_default());
        let theme = options.colors.as_ref().map(|scheme| theme.recolored(scheme)).unwrap_or(theme);
        let theme = match base.as_deref() {
            // The document's own theme is as it was saved, but for what is asked for now.
            Some(base)
                if options.theme.is_none() && (base.source.is_blank() || !source.is_blank()) =>
            {
                theme.composed(&options.composition)?
            }
            Some(base) => {
                let Edits { cubes, land, .. } = carried.as_ref().unwrap_or(&base.edits);
                let is_built = land.iter().any(|it| it.0.height().is_some())
                    || is_building(cubes.iter().flat_map(|it| &it.blocks).copied());
                suited(&theme, &wishes, &source, is_built.then_some(&base.theme))?
            }
            None => suited(&theme, &wishes, &source, None)?,
        };
        if let (Source::Recipe(recipe), Some(_)) = (&mut source, &options.text) {
            // Among drawn cubes, letters that are cubes too look best.
            let has_cubes = !theme.is_lit() && theme.wall_width() == 1.0;
            recipe.smooth_text &= !(has_cubes && recipe.suits_block_letters());
        }
        let usual = view.map_or_else(|| theme.lens(), |view| view.camera.lens());
        let lens = Lens {
            perspective: options.perspective.unwrap_or(usual.perspective),
            wall_height: options.wall_height.unwrap_or(usual.wall_height),
            rotation: options.rotation.unwrap_or(usual.rotation),
        };
        let colouring = Colouring::AtOnce;
        let draft =
            Self { options, base, source, carried, size, framing, lens, theme, wishes, colouring };
        draft.camera_check().map(|()| draft)
    }

    fn camera_check(&self) -> Result<(), OptionsError> {
        let Lens { perspective, wall_height, rotation } = self.lens;
        let origin = self.options.origin.unwrap_or_default();
        let block_size = self.options.block_size.unwrap_or(1.0);
        Ok(Camera { origin, block_size, perspective, wall_height, rotation }.check()?)
    }

    /// Where the maze will come from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The size that the picture will have.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The theme that the picture will have.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Whether the opened document has marks, toggles or cubes that the new maze has no place for.
    pub fn drops_edits(&self) -> bool {
        self.base
            .as_ref()
            .zip(self.carried.as_ref())
            .is_some_and(|(base, carried)| carried.count() < base.edits.without_ends().count())
    }

    /// Makes the stage. If a maze is to be carved, `carve` is handed the builder first, to ask how
    /// long that will take or to run it with a report of its progress.
    pub fn stage(self, carve: impl FnOnce(&mut Builder)) -> Result<Stage, OptionsError> {
        self.stage_with(Progress::NONE, carve)
    }

    /// Like [`Self::stage`], unless `progress` stops the work.
    pub fn stage_with(
        mut self,
        progress: Progress,
        prepare: impl FnOnce(&mut Builder),
    ) -> Result<Stage, OptionsError> {
        let asked = self.asked_moment();
        let coming = asked
            .as_ref()
            .or(self.unchanged().map(|base| &base.moment))
            .unwrap_or(&Moment::Finished);
        let [carving, colouring, showing] = phases(progress, &self.source, coming);
        let carved = Carved::new(&self.source, coming, carving, prepare);
        let mut carved = carved.map_err(|cause| match self.unchanged() {
            Some(_) => DocumentError::of_recipe(cause).into(),
            None => OptionsError::Recipe(cause),
        })?;
        let (board, paused) = (&mut carved.board, carved.paused.take());
        if let (Some(base), None) = (&mut self.base, &self.carried) {
            base.part_ends_from_edits(board);
        }
        let mut view = self.view(board)?;
        view.ends = self.ends(board, &view);
        view.place_ends(board)?;
        let unchanged = || self.unchanged().map(|base| base.edits.clone());
        let inherited = self.carried.clone().or_else(unchanged).unwrap_or_default();
        let is_scripted =
            inherited.is_empty() || self.base.as_ref().is_some_and(|it| it.is_scripted);
        let edits = self.with_clicks(inherited, board)?;
        if self.framing == Framing::Fit && !edits.cubes.is_empty() {
            view = View { ends: view.ends, ..self.view(&edits.applied_to(board)?)? };
        }
        let inherited = self.inherited_moment(&edits);
        let Self { source, theme, options, base, .. } = self;
        let document =
            Document { source, edits, is_scripted, moment: Moment::Finished, view, theme };
        let mut stage = Stage::without_moment(carved, document, self.colouring, colouring)?;
        stage.has_named_ends =
            options.start.is_some() || options.goal.is_some() || options.ends.is_some();
        stage.series = recipe::series(&options, base.is_some());
        match asked {
            Some(moment) => {
                stage.show_from(moment, paused, showing).map_err(OptionsError::of_step)?
            }
            None => stage.show_from(inherited, paused, showing)?,
        }
        Ok(stage)
    }

    fn asked_moment(&self) -> Option<Moment> {
        let Options { solver, step, .. } = self.options;
        let solving = solver.map(|solver| SolvingMoment::at(solver, step.unwrap_or(u64::MAX)));
        solving.map(Moment::Solving).or(step.map(|step| Moment::Carving(CarvingMoment::at(step))))
    }

    /// The opened document's moment, if it can still have happened.
    fn inherited_moment(&self, edits: &Edits) -> Moment {
        let ways = |edits: &Edits| Edits {
            marks: vec![],
            cubes: vec![],
            land: vec![],
            loose: false,
            ..edits.clone()
        };
        let holds = |base: &&Document| {
            !matches!(base.moment, Moment::Playing(_)) || ways(&base.edits) == ways(edits)
        };
        let base = self.unchanged().filter(holds);
        base.map(|base| base.moment.clone()).unwrap_or_default()
    }

    /// The opened document, if its maze is the one asked for.
    fn unchanged(&self) -> Option<&Document> {
        self.base.as_deref().filter(|_| self.carried.is_none())
    }

    /// The opened document, if its camera and its edits still suit the maze.
    fn kept(&self) -> Option<&Document> {
        self.base.as_deref().filter(|base| base.source.lies_like(&self.source))
    }

    fn view(&self, board: &Board) -> Result<View, OptionsError> {
        let Self { options, size, framing, .. } = self;
        let count = board.levels();
        if let Some(level) = options.level.filter(|&level| level >= count) {
            return Err(OptionsError::Level { asked: u16::from(level) + 1, count });
        }
        let inherited = self.inherited_view(board);
        let camera = self.camera(board, inherited);
        // A wish for another focus is about the picture as it is now, however it was first framed.
        let Composition { focus, quiet, wall_width, .. } = options.composition;
        let anchor = inherited.filter(|_| (focus, quiet, wall_width) == (None, None, None));
        let old = self.base.as_ref().map(|base| base.view);
        let view = View {
            size: *size,
            framing: *framing,
            supersample: options.supersample.or(old.map(|old| old.supersample)).unwrap_or_default(),
            solution: options.solution.or(old.and_then(|old| old.solution)),
            level: self.level(),
            look: self.look(board),
            whole: inherited.and_then(|view| view.whole),
            ends: None,
            wishes: self.wishes,
            anchor: Anchor::new(*framing, board, &camera, *size),
            camera,
        };
        let usual = || view.usual_anchor(board, &self.theme, options.block_size);
        let anchor = options.anchor.or(anchor.map(|view| view.anchor)).unwrap_or_else(usual);
        Ok(View { anchor, ..view })
    }

    /// An opened maze keeps its ends, unless it is framed anew and nothing depends on them.
    fn ends(&self, pristine: &Board, view: &View) -> Option<[BlockId; 2]> {
        let keeps_ends = |base: &&Document| {
            self.options.framing.is_none() || base.edits.moves_ends() || !base.moment.is_finished()
        };
        match self.unchanged().filter(keeps_ends) {
            Some(base) => base.view.ends,
            None => view.usual_ends((&self.source, pristine), &self.theme, self.options.block_size),
        }
    }

    fn level(&self) -> Option<u8> {
        self.options.level.or(self.kept().and_then(|base| base.view.level))
    }

    /// An opened picture keeps its layout under another theme.
    fn look(&self, board: &Board) -> Look {
        let old = self.base.as_ref().map(|base| base.view.look).unwrap_or_default();
        let carried = |base: &Document| old.carried(board, [&base.theme, &self.theme]);
        self.options.look.or(self.kept().map_or(old, carried))
    }

    fn is_solid(&self, board: &Board) -> bool {
        self.look(board).is_solid(board, &self.theme)
    }

    /// The opened document's view at the new size, unless the picture is to be framed anew: on
    /// request, or because its camera was only ever framed, for another shape or lens.
    fn inherited_view(&self, board: &Board) -> Option<View> {
        let Document { view, theme, .. } =
            self.kept().filter(|_| self.options.framing.is_none())?;
        let is_solid = self.is_solid(board);
        if is_solid != view.look.is_solid(board, theme) {
            return None;
        }
        let is_alike = view.has_shape_of(self.size)
            && (!is_solid || (view.look.turn, view.level) == (self.look(board).turn, self.level()))
            && view.camera.lens() == self.lens
            && self.options.block_size.is_none();
        (is_alike || !view.is_framed(board, theme))
            .then(|| view.rescaled(self.size, board, theme).recomposed(board, [theme, &self.theme]))
    }

    fn camera(&self, board: &Board, inherited: Option<View>) -> Camera {
        let Self { options, theme, lens, .. } = self;
        let camera = match inherited {
            Some(View { camera, .. }) => Camera {
                block_size: options.block_size.unwrap_or(camera.block_size),
                perspective: options.perspective.unwrap_or(camera.perspective),
                wall_height: lens.wall_height,
                rotation: lens.rotation,
                ..camera
            },
            None => {
                let (picture, lens) = ((self.framing, self.size), (*lens, self.level()));
                self.look(board).camera(picture, (board, theme), lens, options.block_size)
            }
        };
        Camera { origin: options.origin.unwrap_or(camera.origin), ..camera }
    }

    /// Toggles come first, so that the start or the goal can be put in a wall that was opened.
    fn with_clicks(&self, edits: Edits, pristine: &Board) -> Result<Edits, OptionsError> {
        let Options { toggles, marks, cubes, soils, start, goal, ends, seed, .. } = &self.options;
        let builds =
            !(toggles.is_empty() && marks.is_empty() && cubes.is_empty() && soils.is_empty());
        if !builds && start.is_none() && goal.is_none() && ends.is_none() {
            return Ok(edits);
        }
        let mut board = edits.applied_to(pristine)?;
        let blame = |option| move |cause| OptionsError::Block(option, cause);
        for name in toggles {
            board.apply(board.toggling(board.parse_block(name).map_err(blame("toggle"))?));
        }
        for (name, mark) in marks {
            board.apply(board.marking(board.parse_block(name).map_err(blame("mark"))?, *mark));
        }
        for (name, level, cube) in cubes {
            let edit = board.parse_block(name).and_then(|it| board.stacking(it, *level, *cube));
            board.apply(edit.map_err(blame("cube"))?);
        }
        for (name, soil) in soils {
            board.apply(Edit::Soil(board.parse_block(name).map_err(blame("soil"))?, *soil));
        }
        if ends.is_some() {
            board.set_ends(
                *ends,
                self.source.recipe().map(|it| it.seed).or(*seed).unwrap_or(Seed(0)),
            );
        }
        if let Some(name) = start {
            let edit = board.parse_block(name).and_then(|block| board.starting_at(block));
            board.apply(edit.map_err(blame("start"))?);
        }
        if let Some(name) = goal {
            let edit = board.parse_block(name).and_then(|block| board.ending_at(block));
            board.apply(edit.map_err(blame("goal"))?);
        }
        Ok(Edits::between(pristine, &board))
    }
}
