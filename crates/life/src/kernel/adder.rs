//! Counting neighbours with gates.
//!
//! Each column of three cells is added once, and its sum is then shifted to both sides:
//!
//! ```text
//!  NW   N   NE
//!  W    ·   E        west + pair + east = the living neighbours
//!  SW   S   SE
//! west pair east     (each a number of two bits)
//! ```

/// Bitwise operations on rows of cells: real vectors, or the signals of a circuit.
pub(super) trait Logic {
    type Bits: Copy;

    fn and(&mut self, a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn or(&mut self, a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn xor(&mut self, a: Self::Bits, b: Self::Bits) -> Self::Bits;
    /// The values to the west and to the east.
    fn sides(&mut self, a: Self::Bits) -> [Self::Bits; 2];

    /// The sum of two bits, low bit first.
    #[inline(always)]
    fn add_two(&mut self, a: Self::Bits, b: Self::Bits) -> [Self::Bits; 2] {
        [self.xor(a, b), self.and(a, b)]
    }

    /// The sum of three bits, low bit first.
    #[inline(always)]
    fn add_three(&mut self, a: Self::Bits, b: Self::Bits, c: Self::Bits) -> [Self::Bits; 2] {
        let [partial, first_carry] = self.add_two(a, b);
        let [low, second_carry] = self.add_two(partial, c);
        [low, self.or(first_carry, second_carry)]
    }

    /// The eight neighbours' count as one bit worth 1 and four bits worth 2.
    #[inline(always)]
    fn count(&mut self, [above, centre, below]: [Self::Bits; 3]) -> (Self::Bits, [Self::Bits; 4]) {
        let [pair_one, pair_two] = self.add_two(above, below);
        let [column_one, column_two] = self.add_three(above, below, centre);
        let [west_one, east_one] = self.sides(column_one);
        let [west_two, east_two] = self.sides(column_two);
        let [one, carry] = self.add_three(west_one, east_one, pair_one);
        (one, [west_two, east_two, carry, pair_two])
    }

    /// B3/S23 in 23 gates: exactly one of the bits worth 2, and the bit worth 1 or the cell itself.
    #[inline(always)]
    fn conway(&mut self, rows: [Self::Bits; 3]) -> Self::Bits {
        let (one, [a, b, c, d]) = self.count(rows);
        let (odd_first, odd_second) = (self.xor(a, b), self.xor(c, d));
        let (any_first, any_second) = (self.or(a, b), self.or(c, d));
        let (odd, in_one_pair) = (
            self.xor(odd_first, odd_second),
            self.xor(any_first, any_second),
        );
        let (two_or_three, enough) = (self.and(odd, in_one_pair), self.or(one, rows[1]));
        self.and(two_or_three, enough)
    }
}
