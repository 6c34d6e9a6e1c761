//! Noticing that a bounded board has come back to an earlier state, by Brent's method: compare
//! each state with a saved one, and save anew whenever the time since has doubled.

use super::store::{Cells, Place, Store};
use crate::Generation;

#[derive(Default)]
pub struct CycleWatch {
    /// The saved state's tiles that are not empty, and their planes.
    places: Vec<Place>,
    cells: Vec<Cells>,
    /// A saved tile that differed last time. It mostly still does, which makes a look cheap.
    witness: usize,
    /// Generations since the state was saved, and until it is saved anew.
    age: Generation,
    patience: Generation,
    period: Option<Generation>,
}

impl CycleWatch {
    /// Before this, saving would cost more than a short run does.
    const FIRST_PATIENCE: Generation = 64;

    /// Looks at the store, which is two generations on from the last look. Gives a multiple of the
    /// period once that is known.
    pub fn period(&mut self, store: &Store) -> Option<Generation> {
        if self.period.is_none() {
            self.age += 2;
            if self.patience > 0 && self.is_back(store) {
                self.period = Some(self.age);
            } else if self.age >= self.patience.max(Self::FIRST_PATIENCE) {
                self.save(store);
            }
        }
        self.period
    }

    fn save(&mut self, store: &Store) {
        self.places = occupied(store).map(|(place, _)| place).collect();
        self.cells = occupied(store)
            .flat_map(|(_, cells)| cells)
            .copied()
            .collect();
        (self.witness, self.patience, self.age) = (0, 2 * self.age, 0);
    }

    fn is_back(&mut self, store: &Store) -> bool {
        let differs = |&saved: &usize| {
            store.cells(store.find(self.places[saved]), 0)
                != &self.cells[saved * store.planes()..][..store.planes()]
        };
        match (self.witness..self.places.len())
            .chain(0..self.witness)
            .find(differs)
        {
            Some(witness) => {
                self.witness = witness;
                false
            }
            None => occupied(store).count() == self.places.len(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.cells[..])
    }
}

fn occupied(store: &Store) -> impl Iterator<Item = (Place, &[Cells])> {
    let tiles = store
        .tiles()
        .map(|tile| (store.place(tile), store.cells(tile, 0)));
    tiles.filter(|(_, cells)| !cells.iter().all(Cells::is_empty))
}
