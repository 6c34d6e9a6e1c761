//! Settling a board and counting what is left.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::ash::Ash;
use super::behaviour::Behaviour;
use super::canonical::Canon;
use super::cells::{Cells, Picture};
use super::cycle::{Cycle, Object, Shapes};
use super::fate::{Fate, LONGEST_STUDY, fate};
use super::library::Library;
use super::separate::separate;
use super::subject::{Refusal, budget, subject};
use super::surface::Surface;
use super::unfolding::plane_cycle;
use super::work::{Budgeted, Exhausted, Work};
use crate::{Board, Generation, Rect};

/// How a board ends. See [`census`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Settled(Box<Census>),
    NotSettled {
        /// The last generation that was looked at.
        reached: Generation,
        /// The gun or puffer that it is. `None` if the budget ran out first.
        growth: Option<Behaviour>,
    },
}

/// The objects of a settled board. See [`census`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// At the first generation from which every object only repeats or flies away.
    pub board: Board,
    /// The commonest first.
    pub objects: Vec<Tally>,
    /// False if [`census_since`] could not find out how much earlier the board had settled.
    pub is_earliest: bool,
}

/// All the objects of one sort. See [`census`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// `None` under a rule with more than two states, and for what needs its grid's edges.
    pub apgcode: Option<String>,
    pub name: Option<String>,
    /// The behaviour of the first that was found, as spaceships of one sort may fly different ways.
    pub behaviour: Behaviour,
    pub picture: Picture,
    /// The bounds of each on the settled board. They may reach across a joined edge: see
    /// [`parts_on_grid`](super::parts_on_grid).
    pub places: Vec<Rect>,
    /// The cells of all of them on the settled board.
    pub population: u64,
}

impl Tally {
    pub fn count(&self) -> usize {
        self.places.len()
    }
}

/// Runs a copy of the board until it has settled. `progress` is given the share of the budget that
/// has been used.
///
/// ```
/// use life::analysis::{Library, Outcome, census};
/// use life::{Board, Pattern};
///
/// let t_tetromino = Board { pattern: Pattern::from_picture("OOO .O."), ..Board::default() };
/// let Outcome::Settled(ash) = census(&t_tetromino, &Library::default(), &mut |_| {})? else {
///     panic!("it makes a traffic light");
/// };
/// assert_eq!((ash.board.generation, ash.objects[0].count()), (9, 4));
/// assert!(ash.to_csv().ends_with("xp2_7,,oscillator,2,4\r\n"));
/// # Ok::<(), life::analysis::Refusal>(())
/// ```
pub fn census(
    board: &Board,
    library: &Library,
    progress: &mut dyn FnMut(f32),
) -> Result<Outcome, Refusal> {
    let board = subject(board)?;
    let work = &mut Work::new(budget(&board), progress);
    let (fate, reached) = fate(&board, work);
    let not_settled = |growth| Outcome::NotSettled { reached, growth };
    Ok(match fate {
        Fate::Undecided => not_settled(None),
        Fate::Grows(behaviour) => not_settled(Some(behaviour)),
        Fate::Settles { ash, first } => match count(&ash, first.generation, library, work) {
            Ok(objects) => Outcome::Settled(Box::new(Census {
                board: *first,
                objects,
                is_earliest: true,
            })),
            Err(Exhausted) => not_settled(None),
        },
    })
}

/// The census of a board that has run untouched from an earlier one, and so may have settled
/// before the present.
///
/// ```
/// use life::analysis::{Library, Outcome, census_since};
/// use life::{Board, Pattern, next_generation};
///
/// let start = Board { pattern: Pattern::from_picture("OOO .O."), ..Board::default() };
/// let present = (0..50).fold(start.clone(), |board, _| next_generation(&board));
/// let Outcome::Settled(ash) = census_since(&start, &present, &Library::default(), &mut |_| {})? else {
///     panic!("it makes a traffic light");
/// };
/// assert_eq!((ash.board.generation, ash.population()), (9, 12));
/// # Ok::<(), life::analysis::Refusal>(())
/// ```
pub fn census_since(
    last_edit: &Board,
    present: &Board,
    library: &Library,
    progress: &mut dyn FnMut(f32),
) -> Result<Outcome, Refusal> {
    let mut outcome = census(present, library, progress)?;
    if let Outcome::Settled(late) = &mut outcome
        && late.board.generation == present.generation
        && last_edit.generation < present.generation
    {
        match census(last_edit, library, progress) {
            Ok(early @ Outcome::Settled(_)) => return Ok(early),
            _ => late.is_earliest = false,
        }
    }
    Ok(outcome)
}

fn count(
    ash: &Ash,
    generation: Generation,
    library: &Library,
    work: &mut Work,
) -> Budgeted<Vec<Tally>> {
    let mut sorter = Sorter {
        board: &ash.board,
        library: Library::covers(&ash.board.rule).then_some(library),
        canon: Canon::new(&ash.board),
        shapes: Shapes::new(&ash.board, LONGEST_STUDY),
        rows: FxHashMap::default(),
        tallies: Vec::new(),
    };
    let surface = Surface::of(ash.board.rule.grid());
    let mut sorted = FxHashMap::default();
    for group in &ash.objects {
        let parts = match sorted.entry(Rc::as_ptr(&group.cycle)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(sorter.parts(&group.cycle, work)?),
        };
        for (row, part) in parts {
            let placed = |(cell, state)| (surface.fold(cell + group.origin), state);
            let cells = Cells::from_iter(part.at(ash.time_of(generation)).map(placed));
            let tally = &mut sorter.tallies[*row];
            tally.places.push(surface.compact(&cells).bounds());
            tally.population += cells.len() as u64;
        }
    }
    let mut tallies = sorter.tallies;
    tallies.sort_by_cached_key(|it| {
        (
            Reverse(it.count()),
            it.picture.cells.len(),
            it.apgcode.clone(),
        )
    });
    Ok(tallies)
}

/// Gives each sort of object a row of the table.
struct Sorter<'a> {
    board: &'a Board,
    library: Option<&'a Library>,
    canon: Canon<'a>,
    shapes: Shapes,
    /// The row for each canonical form, period and whether it needs the grid's edges. The same
    /// cells may be one object in the open, and another against an edge.
    rows: FxHashMap<(Cells, u32, bool), usize>,
    tallies: Vec<Tally>,
}

impl Sorter<'_> {
    /// The independent parts of a group, each with its row.
    fn parts(&mut self, group: &Cycle, work: &mut Work) -> Budgeted<Vec<(usize, Object)>> {
        let mut parts = Vec::new();
        for cells in separate(group, self.board, work)? {
            let object = self.shapes.object(&cells, work)?.ok_or(Exhausted)?;
            let lifted = self.on_the_plane(&object.cycle, work)?;
            let cycle = lifted.as_ref().unwrap_or(&object.cycle);
            let form = self.canon.form(cycle, work)?;
            let sort = (form.cells, cycle.period(), cycle.grid.is_bounded());
            let row = self.rows.entry(sort).or_insert_with_key(|(cells, ..)| {
                let name = (self.library.zip(form.apgcode.as_deref()))
                    .and_then(|(library, apgcode)| library.name_of(apgcode));
                self.tallies.push(Tally {
                    name: name.map(String::from),
                    apgcode: form.apgcode,
                    behaviour: cycle.behaviour(),
                    picture: cells.picture(),
                    places: Vec::new(),
                    population: 0,
                });
                self.tallies.len() - 1
            });
            parts.push((*row, object));
        }
        Ok(parts)
    }

    /// The cycle of the plane that a cycle of a bounded grid follows throughout, if there is one.
    fn on_the_plane(&self, cycle: &Cycle, work: &mut Work) -> Budgeted<Option<Cycle>> {
        if !cycle.grid.is_bounded() {
            return Ok(None);
        }
        let alone = cycle.phases[0].alone_on(self.board);
        plane_cycle(&alone, cycle.period(), cycle.period(), work)
    }
}

impl Census {
    /// The cells of all the objects.
    pub fn population(&self) -> u64 {
        self.objects.iter().map(|tally| tally.population).sum()
    }

    /// The table as RFC 4180 text, with a heading.
    pub fn to_csv(&self) -> String {
        let rows = self.objects.iter().map(|it| {
            format!(
                "{},{},{},{},{}\r\n",
                it.apgcode.as_deref().unwrap_or_default(),
                it.name.as_deref().map(csv_text).unwrap_or_default(),
                it.behaviour.kind.name(),
                it.behaviour.period.unwrap_or_default(),
                it.count(),
            )
        });
        format!(
            "apgcode,name,kind,period,count\r\n{}",
            rows.collect::<String>()
        )
    }
}

/// An apostrophe stops a spreadsheet from taking text for a formula, or `1-2-3` for a date.
fn csv_text(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) {
        ""
    } else {
        "'"
    };
    if text.contains([',', ';', '"', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
