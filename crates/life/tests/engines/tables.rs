//! Random rule tables, against a stepper that tries their lines one by one.

use std::collections::BTreeMap;
use std::fmt::Write;

use life::engine::{Engine, HashLife, OverBudget, Tiles, Unrolled};
use life::format::Tables;
use life::{Board, Grid, Pattern, Point, Rect, next_generation};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::boards::after;
use crate::random::grid_suffix;
use crate::stepping::{check, check_within_budget, future, legs};

/// A neighbourhood's name, where its neighbours lie, and its symmetries.
type Shape = (&'static str, &'static [(i128, i128)], &'static str);

#[rustfmt::skip]
const SHAPES: [Shape; 4] = [
    ("vonNeumann", &[(0, -1), (1, 0), (0, 1), (-1, 0)], "rotate4 rotate4reflect reflect_horizontal"),
    (
        "Moore",
        &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        "rotate4 rotate4reflect reflect_horizontal rotate8 rotate8reflect",
    ),
    ("hexagonal", &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)], "rotate2 rotate3 rotate6 rotate6reflect"),
    ("oneDimensional", &[(-1, 0), (1, 0)], "reflect"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    State(u8),
    Any,
    /// One of the table's two variables.
    Variable(usize),
}

#[derive(Clone, Debug)]
struct Table {
    states: u16,
    shape: Shape,
    symmetry: &'static str,
    variables: [Vec<u8>; 2],
    /// The cell, its neighbours and its next state.
    lines: Vec<Vec<Item>>,
}

impl Table {
    fn text(&self) -> String {
        let list = |values: &[u8]| Vec::from_iter(values.iter().map(u8::to_string)).join(",");
        let mut text = format!(
            "@RULE Random\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n",
            self.states, self.shape.0, self.symmetry
        );
        let all = Vec::from_iter((0..self.states).map(|state| state as u8));
        for place in 0..9 {
            writeln!(text, "var any{place}={{{}}}", list(&all)).unwrap();
        }
        for (number, values) in self.variables.iter().enumerate() {
            writeln!(text, "var v{number}={{{}}}", list(values)).unwrap();
        }
        for line in &self.lines {
            let words = line.iter().enumerate().map(|(place, item)| match item {
                Item::State(state) => state.to_string(),
                Item::Any => format!("any{place}"),
                Item::Variable(number) => format!("v{number}"),
            });
            writeln!(text, "{}", Vec::from_iter(words).join(",")).unwrap();
        }
        text
    }

    fn next_state(&self, cell: u8, ring: &[u8]) -> u8 {
        for line in &self.lines {
            for &second in &self.variables[1] {
                for &first in &self.variables[0] {
                    let wanted = Vec::from_iter(line.iter().map(|&item| match item {
                        Item::State(state) => Some(state),
                        Item::Any => None,
                        Item::Variable(number) => Some([first, second][number]),
                    }));
                    let [own, others @ .., output] = &wanted[..] else {
                        unreachable!()
                    };
                    if own.is_none_or(|own| own == cell) && self.fits(others, ring) {
                        return output.unwrap();
                    }
                }
            }
        }
        cell
    }

    fn fits(&self, wanted: &[Option<u8>], ring: &[u8]) -> bool {
        if self.symmetry == "permute" {
            let asked = |state| wanted.iter().filter(|&&it| it == Some(state)).count();
            let found = |state| ring.iter().filter(|&&it| it == state).count();
            return wanted.iter().flatten().all(|&it| asked(it) <= found(it));
        }
        let (size, digit) = (
            ring.len(),
            self.symmetry.chars().find_map(|it| it.to_digit(10)),
        );
        let turns = digit.unwrap_or(1) as usize;
        let mirror = |place: usize| if size == 2 { 1 - place } else { size - place };
        (0..turns).any(|turn| {
            let fits = |image: &dyn Fn(usize) -> usize| {
                let seen = |place| ring[(image(place) + turn * size / turns) % size];
                (0..size).all(|place| wanted[place].is_none_or(|it| it == seen(place)))
            };
            fits(&|place| place) || self.symmetry.contains("reflect") && fits(&mirror)
        })
    }

    fn next(&self, board: &Board) -> Board {
        let (grid, cells) = (
            board.rule.grid(),
            BTreeMap::from_iter(board.pattern.cells()),
        );
        let state = |cell: Point| {
            let on_grid = Some(cell).filter(|&it| grid.area().contains(it));
            let source = on_grid.or_else(|| grid.wrap(cell));
            source.and_then(|it| cells.get(&it).copied()).unwrap_or(0)
        };
        let mut area = board.pattern.bounds().unwrap_or_default().grown(1);
        if grid.width().is_some() {
            (area.left, area.right) = (grid.area().left, grid.area().right);
        }
        if grid.height().is_some() {
            (area.top, area.bottom) = (grid.area().top, grid.area().bottom);
        }
        let mut known = BTreeMap::new();
        let next = area.points().map(|cell| {
            let ring = self.shape.1.iter().map(|&(x, y)| cell + Point::new(x, y));
            let case = known.entry((state(cell), Vec::from_iter(ring.map(state))));
            (
                cell,
                *case.or_insert_with_key(|(own, ring)| self.next_state(*own, ring)),
            )
        });
        Board {
            pattern: next.collect(),
            rule: board.rule.clone(),
            generation: board.generation + 1,
        }
    }
}

/// A table, and a soup of the few states that it mentions. Those may be any of up to 256.
fn table_and_board() -> impl Strategy<Value = (Table, Board)> {
    let states = prop_oneof![4 => 2..6u16, 2 => 6..40u16, 1 => Just(256)];
    let grid = prop_oneof![3 => grid_suffix(), 1 => ":[PT](5[5-9],4[0-3]|[12],[1-3])"];
    let start = states.prop_flat_map(|states| (Just(states), vec(1..states, 3)));
    (start, select(&SHAPES[..]), grid).prop_flat_map(|((states, used), shape, grid)| {
        let used = Vec::from_iter([0].into_iter().chain(used).map(|state| state as u8));
        let state = || select(used.clone());
        let input = prop_oneof![
            2 => state().prop_map(Item::State),
            5 => Just(Item::Any),
            1 => (0..2usize).prop_map(Item::Variable),
        ];
        let line = (vec(input, shape.1.len() + 1), state(), 0..4usize);
        let line = line.prop_map(|(mut items, state, number)| {
            let is_bound = items.contains(&Item::Variable(number));
            items.push(if is_bound {
                Item::Variable(number)
            } else {
                Item::State(state)
            });
            items
        });
        let symmetries = Vec::from_iter(shape.2.split(' ').chain(["none", "permute"]));
        // Many such lines over many states and eight neighbours would be too intricate for a tree.
        let most_lines = if states > 20 && shape.0 == "Moore" {
            4
        } else {
            14
        };
        let variables = [vec(state(), 1..4), vec(state(), 1..4)];
        let parts = (
            select(symmetries),
            variables,
            vec(line, 1..most_lines),
            vec(state(), 14 * 14),
        );
        parts.prop_map(move |(symmetry, variables, lines, cells)| {
            let mut table = Table {
                states,
                shape,
                symmetry,
                variables,
                lines,
            };
            let grid: Grid = grid
                .get(1..)
                .map_or(Grid::default(), |it| it.parse().unwrap());
            if grid.finite_area().is_none() {
                table
                    .lines
                    .insert(0, vec![Item::State(0); shape.1.len() + 2]);
            }
            let rule = Tables::read(table.text().as_bytes())
                .unwrap()
                .with_grid(grid);
            let soup =
                Pattern::from_iter(Rect::new(Point::new(-7, -7), 14, 14).points().zip(cells));
            let pattern = soup.inside(grid.area());
            (
                table,
                Board {
                    pattern,
                    rule,
                    generation: 0,
                },
            )
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn every_engine_runs_a_table_as_its_lines_say((table, board) in table_and_board(), legs in legs(9)) {
        let length = legs.iter().map(|leg| leg.0).sum();
        let truth = future(&board, length, |board| table.next(board));
        let next = |board: &Board| truth[truth.len().min(board.generation as usize + 2) - 1].clone();
        prop_assert_eq!(&future(&board, length, next_generation), &truth);
        check(&mut Tiles::default(), &board, &legs, next);
        if !board.rule.grid().is_bounded() {
            check(&mut HashLife::new(&board.rule), &board, &legs, next);
            check(&mut HashLife::with_streams(&board.rule), &board, &legs, next);
        } else if !board.rule.fills_grid() {
            check(&mut Unrolled::new(&board.rule), &board, &legs, next);
        }
    }

    #[test]
    fn collections_change_no_cell_under_a_table(
        (_, board) in table_and_board(),
        generations in 30..100u128,
        budget in 120_000..300_000usize,
    ) {
        if !board.rule.fills_grid() {
            check_within_budget(&board, false, generations, budget);
        }
    }

    #[test]
    fn the_race_agrees_with_next_generation_over_a_long_run((_, board) in table_and_board(), length in 1..70u128) {
        let end = after(board.clone(), length);
        prop_assert_eq!(future(&board, end.generation, next_generation).pop(), Some(end.clone()));
        prop_assert!(end.generation == length || end.is_extinct());
    }
}

#[test]
fn a_table_that_fills_space_starts_from_an_empty_grid() {
    let file = "@RULE Pulse\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n\
                000001\n111110\n111100\n111000";
    let rule = Tables::read(file.as_bytes()).unwrap();
    let rule = rule.with_grid(Grid::walled(500, 300).unwrap());
    let (area, empty) = (
        rule.grid().area(),
        Board {
            rule,
            ..Board::default()
        },
    );
    assert_eq!(after(empty.clone(), 1001).pattern, Pattern::filled(area, 1));
    assert_eq!(after(empty, 1000).pattern, Pattern::EMPTY);
}

#[test]
fn hashlife_refuses_a_soup_whose_small_squares_would_not_fit_without_making_them() {
    const BUDGET: usize = 200_000;
    let area = Rect::new(Point::ORIGIN, 400, 400);
    let states = (0..).map(|at: u64| (at * at * at % 1_000_003 % 29) as u8);
    let soup = Board {
        pattern: area.points().zip(states).collect(),
        rule: Tables::default().rule("JvN29").unwrap(),
        generation: 0,
    };
    let mut hashlife = HashLife::new(&soup.rule);
    assert_eq!(hashlife.load(&soup, BUDGET), Err(OverBudget));
    assert!(hashlife.bytes() <= BUDGET);
}

/// Langton's ant is known to begin its highway after about 10,000 steps, and then to lay down 12
/// cells in every 104.
#[test]
fn langtons_ant_builds_its_highway() {
    let ant = Board {
        pattern: Pattern::from_iter([(Point::ORIGIN, 2)]),
        rule: Tables::default().rule("Langton's ant").unwrap(),
        generation: 0,
    };
    let [early, late] = [11_000, 11_000 + 104 * 1000].map(|it| after(ant.clone(), it).population());
    assert_eq!(late - early, 12_000u32.into());
}
