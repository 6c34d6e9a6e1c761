use life::{Grid, Point, Rect};

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

#[test]
fn each_topology_joins_its_edges_as_in_golly() {
    // Counted from the grid's top-left cell.
    for (text, ghost, shown) in [
        ("P6,4", (2, -1), None),
        ("T6,4", (2, -1), Some((2, 3))),
        ("T6,4", (-1, 4), Some((5, 0))),
        ("T6,4", (2, 2), None),
        ("T6,4", (2, -2), None),
        ("T6+2,4", (1, -1), Some((5, 3))),
        ("T6-2,4", (1, 4), Some((5, 0))),
        ("T6,4+1", (-1, 0), Some((5, 3))),
        ("K6*,4", (1, -1), Some((4, 3))),
        ("K6*,4", (6, 1), Some((0, 1))),
        ("K6*+1,4", (5, 4), Some((5, 0))),
        ("K6,4", (6, 1), Some((0, 2))),
        ("C6,4", (1, 4), Some((4, 0))),
        ("C6,4", (-1, 0), Some((5, 3))),
        ("C6,4", (-1, -1), Some((0, 0))),
        ("S5", (3, -1), Some((0, 3))),
        ("S5", (3, 5), Some((4, 3))),
        ("S5", (-1, 1), Some((1, 0))),
        ("S5", (5, 1), Some((1, 4))),
        ("S5", (5, -1), Some((4, 0))),
    ] {
        let place = |(x, y)| grid(text).area().top_left() + Point::new(x, y);
        let wrapped = grid(text).wrap(place(ghost));
        assert_eq!(wrapped, shown.map(place), "{text} {ghost:?}");
    }
}

#[test]
fn a_tube_wraps_one_way_and_is_endless_the_other() {
    let tube = grid("T0,5");
    let far = 1 << 100;
    assert_eq!((tube.area().left, tube.area().top), (Rect::PLANE.left, -2));
    assert_eq!(tube.wrap(Point::new(far, 3)), Some(Point::new(far, -2)));
    assert_eq!(tube.wrap(Point::new(Rect::PLANE.right, 0)), None);
    let ghosts: Vec<_> = tube.ghosts_of(Point::new(-far, 2)).collect();
    assert_eq!(ghosts, [Point::new(-far, -3)]);
}

#[test]
fn ghosts_of_is_the_exact_inverse_of_wrap_on_every_small_grid() {
    let shapes = "Pw,h Tw,h Tw+1,h Tw-2,h Tw,h+3 Kw*,h Kw,h* Kw*+1,h Kw,h*+1 Cw,h Sw";
    for size in Rect::new(Point::new(1, 1), 6, 6).points() {
        let shapes = shapes.replace('w', &size.x.to_string());
        for grid in shapes
            .replace('h', &size.y.to_string())
            .split(' ')
            .map(grid)
        {
            let around = grid.area().grown(1);
            for cell in around.points() {
                let mut ghosts: Vec<_> = grid.ghosts_of(cell).collect();
                ghosts.sort_by_key(|ghost| (ghost.y, ghost.x));
                let wrapping = around.points().filter(|&it| grid.wrap(it) == Some(cell));
                assert_eq!(ghosts, wrapping.collect::<Vec<_>>(), "{grid} {cell:?}");
            }
        }
    }
}
