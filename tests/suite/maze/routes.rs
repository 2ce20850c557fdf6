//! Distances and routes against Floyd and Warshall's all-pairs method.

use isomaze::maze::{Builder, CellId, Kruskal, Maze, Plan, Seed, Shape, Share, Slot, Topology};

use super::carve;

fn all_pairs(maze: &Maze) -> Vec<Vec<Option<u32>>> {
    let count = maze.topology().id_count();
    let mut table = vec![vec![None; count]; count];
    for cell in maze.topology().cells() {
        table[cell.index()][cell.index()] = Some(0);
        maze.exits(cell).for_each(|(_, next)| table[cell.index()][next.index()] = Some(1));
    }
    for (via, from, to) in
        (0..count.pow(3)).map(|i| (i / count / count, i / count % count, i % count))
    {
        let detour = table[from][via].zip(table[via][to]).map(|(there, on)| there + on);
        table[from][to] = detour.into_iter().chain(table[from][to]).min();
    }
    table
}

#[test]
fn distances_and_routes_are_the_shortest() {
    let mask: Vec<_> = (0..42).map(|id| id % 7 != 2).collect();
    let split = Plan::new(Shape::Hex, 7, 6).mask(mask).build().unwrap();
    let mut builder = Builder::new(split.clone(), Kruskal, Seed(1)).unwrap().braid(Share::ALL);
    let maze = builder.run();
    let table = all_pairs(maze);
    for (start, end) in (0..42 * 42).map(|i| (CellId(i / 42), CellId(i % 42))) {
        let expected = table[start.index()][end.index()];
        assert_eq!(maze.distances(start).to(end), expected);
        assert_eq!(maze.route(start, end).map(|route| route.len() as u32 - 1), expected);
    }
}

#[test]
fn the_longest_route_is_the_diameter_of_the_best_piece() {
    let mask: Vec<_> = (0..40).map(|id| id % 8 != 1).collect();
    for seed in 0..10 {
        let split = Plan::new(Shape::Square, 8, 5).mask(mask.clone()).build().unwrap();
        let maze = carve(split, Kruskal, seed);
        let diameter = all_pairs(&maze).into_iter().flatten().max().flatten().unwrap();
        let route = maze.longest_route();
        assert_eq!(route.len() as u32, diameter + 1);
        assert_eq!(maze.route(route[0], route[route.len() - 1]), Some(route));
    }
}

#[test]
fn closing_all_keeps_the_visits() {
    let mut maze = carve(Topology::square(3, 3).unwrap(), Kruskal, 0);
    maze.close_all();
    assert_eq!((maze.passage_count(), maze.visited_count(), maze.component_count()), (0, 9, 9));
    assert!(!maze.is_open(CellId(0).side(Slot(7))) && !maze.is_open(CellId(99).side(Slot(200))));
    assert_eq!(maze.route(CellId(0), CellId(1)), None);
}
