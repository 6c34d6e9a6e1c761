//! The sums of a chunk of 16 cells as one vector, in the narrowest lanes that a rule allows.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x16, u8x16, u16x16, u32x16};

/// An unsigned integer that holds one cell's sum. All arithmetic on it wraps.
pub trait Lane: bytemuck::Pod + SimdIntElement {
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    fn wrapped(number: i32) -> Self;

    fn from_bytes<S: Simd>(bytes: u8x16<S>) -> Self::Vector<S>;

    fn narrow<S: Simd>(mask: Mask<Self, S>) -> mask8x16<S>;
}

type Mask<L, S> = <<L as Lane>::Vector<S> as SimdBase<S>>::Mask;

impl Lane for u8 {
    type Vector<S: Simd> = u8x16<S>;

    fn wrapped(number: i32) -> Self {
        number as Self
    }

    #[inline(always)]
    fn from_bytes<S: Simd>(bytes: u8x16<S>) -> u8x16<S> {
        bytes
    }

    #[inline(always)]
    fn narrow<S: Simd>(mask: Mask<Self, S>) -> mask8x16<S> {
        mask
    }
}

impl Lane for u16 {
    type Vector<S: Simd> = u16x16<S>;

    fn wrapped(number: i32) -> Self {
        number as Self
    }

    #[inline(always)]
    fn from_bytes<S: Simd>(bytes: u8x16<S>) -> u16x16<S> {
        let (low, high) = bytes.widen();
        low.combine(high)
    }

    #[inline(always)]
    fn narrow<S: Simd>(mask: Mask<Self, S>) -> mask8x16<S> {
        let (low, high) = mask.to_vector().split();
        mask8x16::from_vector(low.saturating_narrow(high))
    }
}

impl Lane for u32 {
    type Vector<S: Simd> = u32x16<S>;

    fn wrapped(number: i32) -> Self {
        number as Self
    }

    #[inline(always)]
    fn from_bytes<S: Simd>(bytes: u8x16<S>) -> u32x16<S> {
        let (low, high) = u16::from_bytes(bytes).widen();
        low.combine(high)
    }

    #[inline(always)]
    fn narrow<S: Simd>(mask: Mask<Self, S>) -> mask8x16<S> {
        let (low, high) = mask.to_vector().split();
        u16::narrow(SimdMask::from_vector(low.saturating_narrow(high)))
    }
}
