//! The value network: sparse inputs, two rectified layers, and two outputs.
//!
//! Each sum is made in one order on every machine, so vector instructions do not change a result.

use std::ops::{Deref, DerefMut};

use wide::{f32x4, f32x16};

use super::inputs::{INPUTS, Input};

/// The width of the second layer. The first is [`PARTS`] times as wide.
pub(super) const WIDTH: usize = 32;
pub(super) const PARTS: usize = 3;

/// The unit in which weights are stored and added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block(pub [f32x16; 2]);

/// The first layer before it is rectified. Inputs add to it, so a part that many states share is summed once.
pub(super) type Sums = [Block; PARTS];

/// Where each layer's blocks begin.
pub(super) const SECOND: usize = INPUTS * PARTS;
pub(super) const SECOND_BIAS: usize = SECOND + PARTS * WIDTH;
pub(super) const OUTPUT: usize = SECOND_BIAS + 1;
pub(super) const OUTPUT_BIAS: usize = OUTPUT + 2;
const BLOCKS: usize = OUTPUT_BIAS + 1;

impl Block {
    pub const ZERO: Self = Self([f32x16::ZERO; 2]);

    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Self) {
        let factor = f32x16::splat(factor);
        self.0 = [self.0[0] + factor * other.0[0], self.0[1] + factor * other.0[1]];
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let [a, b, c, d]: [f32x4; 4] = bytemuck::cast(self.0[0] * other.0[0] + self.0[1] * other.0[1]);
        let [a, b, c, d] = ((a + c) + (b + d)).to_array();
        (a + c) + (b + d)
    }

    /// One bit for each value above zero.
    #[inline(always)]
    pub fn firing(&self) -> u64 {
        let firing = |half: f32x16| u64::from(half.simd_gt(f32x16::ZERO).to_bitmask());
        firing(self.0[0]) | firing(self.0[1]) << 16
    }

    /// Zero wherever `gate` is not above it.
    #[inline(always)]
    pub fn gated(&self, gate: &Self) -> Self {
        Self([self.0[0] & gate.0[0].simd_gt(f32x16::ZERO), self.0[1] & gate.0[1].simd_gt(f32x16::ZERO)])
    }
}

/// Adds `factor` times `other` to `sums`.
#[inline(always)]
pub(super) fn add_sums(sums: &mut Sums, factor: f32, other: &Sums) {
    let [a, b, c] = sums;
    a.add(factor, &other[0]);
    b.add(factor, &other[1]);
    c.add(factor, &other[2]);
}

impl Deref for Block {
    type Target = [f32; WIDTH];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        bytemuck::cast_ref(&self.0)
    }
}

impl DerefMut for Block {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        bytemuck::cast_mut(&mut self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Net {
    pub blocks: Vec<Block>,
}

impl Net {
    pub fn zero() -> Self {
        Self { blocks: vec![Block::ZERO; BLOCKS] }
    }

    pub fn weights(&self) -> impl Iterator<Item = &f32> {
        self.blocks.iter().flat_map(|block| block.iter())
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.blocks.iter_mut().flat_map(|block| block.iter_mut())
    }

    pub fn vectors_mut(&mut self) -> impl Iterator<Item = &mut f32x16> {
        self.blocks.iter_mut().flat_map(|block| &mut block.0)
    }

    #[inline]
    pub fn sum(&self, mut sums: Sums, inputs: &[Input]) -> Sums {
        let (rows, _) = self.blocks.as_chunks::<PARTS>();
        for input in inputs {
            add_sums(&mut sums, input.value, &rows[usize::from(input.index)]);
        }
        sums
    }

    /// The second layer, rectified.
    #[inline]
    pub fn second(&self, sums: &Sums) -> Block {
        let mut second = self.blocks[SECOND_BIAS];
        let (weights, _) = self.blocks[SECOND..SECOND_BIAS].as_chunks::<WIDTH>();
        for (part, weights) in sums.iter().zip(weights) {
            for unit in crate::search::bits(part.firing()) {
                let unit = unit as usize % WIDTH;
                second.add(part[unit], &weights[unit]);
            }
        }
        second.gated(&second)
    }

    /// The rounds still needed beyond par, and the chance of winning.
    #[inline]
    pub fn outputs(&self, second: &Block) -> [f32; 2] {
        let [rounds, odds] =
            [0, 1].map(|output| second.dot(&self.blocks[OUTPUT + output]) + self.blocks[OUTPUT_BIAS][output]);
        [rounds, 1.0 / (1.0 + (-odds).exp())]
    }
}
