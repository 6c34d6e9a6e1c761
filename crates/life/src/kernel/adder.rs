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
    fn and_not(&mut self, a: Self::Bits, b: Self::Bits) -> Self::Bits;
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

    /// B3/S23 in 22 gates. The nine cells must add up to 3, or to 4 with the centre. Each column's
    /// sum has a bit worth 1 and a bit worth 2, so that is one of:
    ///
    /// ```text
    /// ones   twos
    ///  1      1
    ///  3      0
    ///  2      1    with the centre
    ///  0      2    with the centre
    /// ```
    ///
    /// The twos are odd just where the ones are mixed. That also admits 3 twos, and 2 twos with 3
    /// ones, which the last two tests turn away.
    #[inline(always)]
    fn conway(&mut self, [above, centre, below]: [Self::Bits; 3]) -> Self::Bits {
        let pair_two = self.and(above, below);
        let [one, two] = self.add_three(above, below, centre);
        let ([west_one, east_one], [west_two, east_two]) = (self.sides(one), self.sides(two));
        let (sides_differ, west_differs) = (self.xor(west_one, east_one), self.xor(west_one, one));
        let (odd_ones, mixed_ones) = (
            self.xor(sides_differ, one),
            self.or(sides_differ, west_differs),
        );
        let [side_two, both_sides] = self.add_two(west_two, east_two);
        let odd_twos = self.xor(side_two, two);
        let (enough, mismatch) = (self.or(odd_ones, centre), self.xor(odd_twos, mixed_ones));
        let crowded = self.and_not(pair_two, odd_twos);
        let (first, second) = (self.and_not(enough, mismatch), self.or(both_sides, crowded));
        self.and_not(first, second)
    }
}
