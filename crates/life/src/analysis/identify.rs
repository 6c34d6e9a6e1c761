//! What a pattern is.

use serde::{Deserialize, Serialize};

use super::activity::Activity;
use super::behaviour::{Behaviour, Kind};
use super::canonical::Canon;
use super::cells::Cells;
use super::cycle::{Cycle, Object};
use super::fate::{Fate, LONGEST_STUDY, fate};
use super::growth::{Parts, running_gun};
use super::library::{Entry, Library};
use super::subject::{Refusal, budget, subject};
use super::surface::Surface;
use super::unfolding::{self, plane_growth, unbounded};
use super::work::{Budgeted, Work, population, step_cost};
use crate::{Board, Generation, Rect};

/// Periods up to this are looked for before anything else is tried.
pub(super) const SHORT_PERIOD: u32 = 64;

/// What is known of a pattern. See [`identify`] for an example.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub name: Option<String>,
    pub behaviour: Behaviour,
    /// For a still life, an oscillator or a spaceship of a two-state rule, if it behaves as on the plane.
    pub apgcode: Option<String>,
    /// For a pattern that dies, or turns into other objects: after how many generations.
    pub lifespan: Option<Generation>,
    /// In the phase given, like the bounds.
    pub population: u64,
    /// They may reach across a joined edge: see [`parts_on_grid`](super::parts_on_grid).
    pub bounds: Option<Rect>,
    /// For an oscillator or a spaceship whose period is at most 16,384.
    pub activity: Option<Activity>,
}

impl Identity {
    /// Only what can be seen without running the board.
    pub(super) fn unknown(board: &Board) -> Self {
        Self {
            population: population(&board.pattern),
            bounds: board.pattern.bounds(),
            ..Self::default()
        }
    }
}

/// Identifies all of a board's cells as one object. `progress` is given the share of the budget
/// that has been used.
///
/// ```
/// use life::analysis::{Kind, Library, identify};
/// use life::{Board, Pattern};
///
/// let glider = Board { pattern: Pattern::from_picture(".O. ..O OOO"), ..Board::default() };
/// let identity = identify(&glider, &Library::default(), &mut |_| {})?;
/// assert_eq!(identity.behaviour.kind, Kind::Spaceship);
/// assert_eq!(identity.apgcode.unwrap(), "xq4_153");
/// # Ok::<(), life::analysis::Refusal>(())
/// ```
pub fn identify(
    board: &Board,
    library: &Library,
    progress: &mut dyn FnMut(f32),
) -> Result<Identity, Refusal> {
    let board = subject(board)?;
    Ok(examine(
        &board,
        library,
        &mut Work::new(budget(&board), progress),
    ))
}

/// Whatever the work is enough to find out.
pub(super) fn examine(board: &Board, library: &Library, work: &mut Work) -> Identity {
    let mut identity = Identity::unknown(board);
    let mut flat = unbounded(board);
    if board.pattern.is_empty() {
        (identity.behaviour.kind, identity.lifespan) = (Kind::Dies, Some(0));
    } else {
        let surface = Surface::of(board.rule.grid());
        if surface.is_joined() && identity.population <= Library::MAX_POPULATION {
            flat.pattern = surface.compact(&Cells::of(&board.pattern)).pattern();
            identity.bounds = flat.pattern.bounds();
        }
        // Running out of work leaves the fields that were not reached as they are.
        let _ = run(&mut identity, board, &mut flat, work);
    }
    if Library::covers(&board.rule) {
        identity.name = name(&identity, &flat, library, work).map(String::from);
    }
    identity
}

/// Finds out what the board does. `flat` is its cells on the plane, and may be laid out anew.
fn run(identity: &mut Identity, board: &Board, flat: &mut Board, work: &mut Work) -> Budgeted<()> {
    // A large pattern is costly to run far, and is more often a machine with a long period.
    let is_large = identity.population > 250;
    let longest = if is_large {
        affordable_period(board, work)
    } else {
        SHORT_PERIOD
    };
    if let Some(cycle) = unfolding::cycle(board, longest, work)? {
        return describe(identity, cycle, board, work);
    }
    if board.rule.grid().is_bounded()
        && let Some((behaviour, layout)) = plane_growth(board, work)
    {
        (identity.behaviour, identity.bounds) = (behaviour, layout.pattern.bounds());
        *flat = layout;
        return Ok(());
    }
    if !board.rule.grid().is_bounded()
        && let Some(behaviour) = running_gun(board, work)?
    {
        identity.behaviour = behaviour;
        return Ok(());
    }
    match fate(board, work).0 {
        Fate::Undecided => {}
        Fate::Grows(behaviour) => identity.behaviour = behaviour,
        Fate::Settles { ash, first } if first.generation > board.generation => {
            identity.lifespan = Some(first.generation - board.generation);
            if ash.objects.is_empty() {
                identity.behaviour.kind = Kind::Dies;
            }
        }
        Fate::Settles { ash, .. } => {
            identity.behaviour = ash.behaviour().unwrap_or_default();
            if let Some(period @ ..=LONGEST_STUDY) = identity.behaviour.period
                && let Some(cycle) = unfolding::cycle(board, period, work)?
            {
                describe(identity, cycle, board, work)?;
            }
        }
    }
    Ok(())
}

/// How many generations to wait for the whole board to come back.
fn affordable_period(board: &Board, work: &Work) -> u32 {
    ((work.left() / 6).min(20_000_000) / step_cost(board)).clamp(4, 2048) as u32
}

fn describe(identity: &mut Identity, cycle: Cycle, board: &Board, work: &mut Work) -> Budgeted<()> {
    identity.behaviour = cycle.behaviour();
    let canon = Canon::new(board);
    if !cycle.grid.is_bounded() {
        identity.bounds = Some(cycle.phases[0].bounds());
        identity.apgcode = canon.form(&cycle, work)?.apgcode;
    }
    let object = Object::in_place(cycle, Surface::of(board.rule.grid()).into());
    identity.activity = Activity::of(&object, &canon, work)?;
    Ok(())
}

fn name<'a>(
    identity: &Identity,
    board: &Board,
    library: &'a Library,
    work: &mut Work,
) -> Option<&'a str> {
    if identity.behaviour.kind.is_periodic() {
        return library.name_of(identity.apgcode.as_deref()?);
    }
    if identity.population > Library::MAX_POPULATION {
        return None;
    }
    let cells = Cells::of(&board.pattern);
    // An edge may keep a known shape from doing what it is named for.
    let does_the_same = |it: &Entry| it.behaviour.period.is_none() || identity.lifespan.is_none();
    let mut drawn = (library.naming_entries())
        .filter(|it| it.population == identity.population && does_the_same(it));
    match drawn.find(|entry| entry.living().is_congruent_to(&cells)) {
        Some(entry) => Some(&entry.name),
        None if identity.behaviour.kind.grows() => {
            name_by_engine(identity.behaviour, board, library, work).ok()?
        }
        None => None,
    }
}

/// The gun or puffer whose engine, in some phase, is that of the board.
fn name_by_engine<'a>(
    behaviour: Behaviour,
    board: &Board,
    library: &'a Library,
    work: &mut Work,
) -> Budgeted<Option<&'a str>> {
    let engine = Parts::of(board, work)?.engine;
    // A gun's whole mechanism may take several of the periods that it is known by.
    let is_alike = |known: Behaviour| {
        let speed = |it: Behaviour| it.velocity().map(|it| it.speed());
        let periods = behaviour.period.zip(known.period);
        (known.kind, speed(known)) == (behaviour.kind, speed(behaviour))
            && periods.is_some_and(|(own, known)| own.is_multiple_of(known))
    };
    for entry in library.naming_entries().filter(|it| is_alike(it.behaviour)) {
        let mut known = entry.living().alone_on(board);
        for _ in 0..2 * entry.behaviour.period.unwrap_or(0) {
            if engine.len() > 0 && Parts::of(&known, work)?.engine.is_congruent_to(&engine) {
                return Ok(Some(&entry.name));
            }
            known = work.step(&known)?;
        }
    }
    Ok(None)
}
