//! Shortest routes, by breadth-first search.

use super::{CellId, Maze};

const UNREACHED: u32 = u32::MAX;

/// How many passages lie between one cell and each of the others.
///
/// ```
/// use isomaze::maze::{CellId, Maze, Topology};
///
/// let mut maze = Maze::new(Topology::square(3, 3)?);
/// maze.open_all();
/// let distances = maze.distances(CellId(0));
/// assert_eq!(distances.to(CellId(4)), Some(2));
/// assert_eq!(distances.farthest(), CellId(8));
/// assert_eq!(distances.route_to(CellId(2)), Some(vec![CellId(0), CellId(1), CellId(2)]));
/// # Ok::<(), isomaze::maze::TopologyError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances<'maze> {
    maze: &'maze Maze,
    steps: Vec<u32>,
    farthest: CellId,
}

impl Distances<'_> {
    /// The distance to `cell`, if it can be reached.
    pub fn to(&self, cell: CellId) -> Option<u32> {
        self.steps.get(cell.index()).copied().filter(|&steps| steps != UNREACHED)
    }

    /// A cell that lies as far away as any that can be reached.
    pub fn farthest(&self) -> CellId {
        self.farthest
    }

    /// A shortest route to `end`, both ends included, if it can be reached.
    pub fn route_to(&self, end: CellId) -> Option<Vec<CellId>> {
        self.to(end)?;
        let nearer = |&cell: &CellId| {
            let mut beyond = self.maze.exits(cell).map(|(_, next)| next);
            beyond.find(|next| self.steps[next.index()] < self.steps[cell.index()])
        };
        let mut route: Vec<_> = std::iter::successors(Some(end), nearer).collect();
        route.reverse();
        Some(route)
    }
}

impl Maze {
    /// The distance from `start` to every cell. If `start` is no cell, nothing can be reached.
    pub fn distances(&self, start: CellId) -> Distances<'_> {
        let mut steps = vec![UNREACHED; self.topology().id_count()];
        let farthest =
            if self.topology().contains(start) { self.flood(start, &mut steps) } else { start };
        Distances { maze: self, steps, farthest }
    }

    /// A shortest route, both ends included, if there is one.
    pub fn route(&self, start: CellId, end: CellId) -> Option<Vec<CellId>> {
        self.distances(start).route_to(end)
    }

    /// The route between the two cells that lie farthest apart. That is exact in a maze without
    /// loops; with loops it is a shortest route at least half as long as the longest such.
    ///
    /// ```
    /// use isomaze::maze::{Maze, Topology};
    ///
    /// let mut corridor = Maze::new(Topology::square(9, 1)?);
    /// corridor.open_all();
    /// assert_eq!(corridor.longest_route().len(), 9);
    /// assert_eq!(corridor.dead_ends().count(), 2);
    /// # Ok::<(), isomaze::maze::TopologyError>(())
    /// ```
    pub fn longest_route(&self) -> Vec<CellId> {
        let unreached = || vec![UNREACHED; self.topology().id_count()];
        let (mut outward, mut steps) = (unreached(), unreached());
        // In a tree, the cell farthest from any other is one end of a longest route.
        let ends = self.topology().cells().filter_map(|cell| {
            let fresh = outward[cell.index()] == UNREACHED;
            let end = fresh.then(|| self.flood(self.flood(cell, &mut outward), &mut steps))?;
            Some((steps[end.index()], end))
        });
        let Some((_, farthest)) = ends.max() else { return Vec::new() };
        Distances { maze: self, steps, farthest }.route_to(farthest).unwrap_or_default()
    }

    /// Fills in `steps` for all that `start` reaches, and returns the last cell reached.
    fn flood(&self, start: CellId, steps: &mut [u32]) -> CellId {
        let mut queue = std::collections::VecDeque::from([start]);
        let mut last = start;
        steps[start.index()] = 0;
        while let Some(cell) = queue.pop_front() {
            last = cell;
            for (_, next) in self.exits(cell) {
                if steps[next.index()] == UNREACHED {
                    steps[next.index()] = steps[cell.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        last
    }
}
