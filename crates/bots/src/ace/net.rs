//! The value network: sparse inputs, two rectified layers, and two outputs.
//!
//! It runs on the widest vectors that the processor has. Each sum is made in one order on every machine, so
//! they do not change a result.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::inputs::{INPUTS, Input};
use crate::search::bits;

/// The width of the second layer. The first is [`PARTS`] times as wide.
pub(super) const WIDTH: usize = 32;
pub(super) const PARTS: usize = 3;

/// The unit in which weights are stored and added.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Block(pub [f32; WIDTH]);

/// A block in the processor's registers.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>([f32x16<S>; 2]);

/// The first layer before it is rectified. Inputs add to it, so a part that many states share is summed once.
pub(super) type Sums = [Block; PARTS];

/// Where each layer's blocks begin.
pub(super) const SECOND: usize = INPUTS * PARTS;
pub(super) const SECOND_BIAS: usize = SECOND + PARTS * WIDTH;
pub(super) const OUTPUT: usize = SECOND_BIAS + 1;
pub(super) const OUTPUT_BIAS: usize = OUTPUT + 2;
const BLOCKS: usize = OUTPUT_BIAS + 1;

impl Block {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Lanes<S> {
        let (low, high) = self.0.split_at(WIDTH / 2);
        Lanes([f32x16::from_slice(simd, low), f32x16::from_slice(simd, high)])
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, factor: f32, other: Lanes<S>) {
        *self = self.load(other.0[0].simd).plus(factor, other).store();
    }
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn store(self) -> Block {
        let mut block = Block::ZERO;
        let (low, high) = block.0.split_at_mut(WIDTH / 2);
        self.0[0].store_slice(low);
        self.0[1].store_slice(high);
        block
    }

    #[inline(always)]
    pub fn plus(self, factor: f32, other: Self) -> Self {
        Self([self.0[0] + other.0[0] * factor, self.0[1] + other.0[1] * factor])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let (low, high) = (self.0[0] * other.0[0] + self.0[1] * other.0[1]).split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = (low + high).to_array();
        (a + c) + (b + d)
    }

    /// One bit for each value above zero.
    #[inline(always)]
    pub fn firing(self) -> u64 {
        self.0[0].simd_gt(0.0).to_bitmask() | self.0[1].simd_gt(0.0).to_bitmask() << (WIDTH / 2)
    }

    /// Zero wherever `gate` is not above it.
    #[inline(always)]
    pub fn gated(self, gate: Self) -> Self {
        let zero = f32x16::splat(self.0[0].simd, 0.0);
        Self([
            gate.0[0].simd_gt(zero).select(self.0[0], zero),
            gate.0[1].simd_gt(zero).select(self.0[1], zero),
        ])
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
        self.blocks.iter().flat_map(|block| &block.0)
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.blocks.iter_mut().flat_map(|block| &mut block.0)
    }

    /// The first layer, from `parts` that are already summed and some more `inputs`.
    pub fn sum(&self, parts: &[&Sums], inputs: &[Input]) -> Sums {
        dispatch!(Level::new(), simd => {
            let [a, b, c] = self.first(simd, parts, inputs);
            [a.store(), b.store(), c.store()]
        })
    }

    /// The [`Net::outputs`] for the same.
    pub fn rate(&self, parts: &[&Sums], inputs: &[Input]) -> [f32; 2] {
        dispatch!(Level::new(), simd => self.outputs(simd, self.second(simd, self.first(simd, parts, inputs))))
    }

    #[inline(always)]
    pub fn first<S: Simd>(&self, simd: S, parts: &[&Sums], inputs: &[Input]) -> [Lanes<S>; PARTS] {
        let (rows, _) = self.blocks.as_chunks::<PARTS>();
        let mut sums = [Block::ZERO.load(simd); PARTS];
        for part in parts {
            sums = plus_row(simd, sums, 1.0, part);
        }
        for input in inputs {
            sums = plus_row(simd, sums, input.value, &rows[usize::from(input.index)]);
        }
        sums
    }

    /// The second layer, rectified.
    #[inline(always)]
    pub fn second<S: Simd>(&self, simd: S, [a, b, c]: [Lanes<S>; PARTS]) -> Lanes<S> {
        let (first, weights) = ([a.store(), b.store(), c.store()], &self.blocks[SECOND..SECOND_BIAS]);
        let mut second = self.blocks[SECOND_BIAS].load(simd);
        for (offset, firing) in [(0, a.firing() | b.firing() << WIDTH), (2 * WIDTH, c.firing())] {
            for unit in bits(firing).map(|unit| offset + unit as usize) {
                second = second.plus(first[unit / WIDTH].0[unit % WIDTH], weights[unit].load(simd));
            }
        }
        second.gated(second)
    }

    /// The rounds still needed beyond par, and the chance of winning.
    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, second: Lanes<S>) -> [f32; 2] {
        let rounds = second.dot(self.blocks[OUTPUT].load(simd)) + self.blocks[OUTPUT_BIAS].0[0];
        let odds = second.dot(self.blocks[OUTPUT + 1].load(simd)) + self.blocks[OUTPUT_BIAS].0[1];
        [rounds, 1.0 / (1.0 + (-odds).exp())]
    }
}

#[inline(always)]
fn plus_row<S: Simd>(simd: S, [a, b, c]: [Lanes<S>; PARTS], factor: f32, row: &Sums) -> [Lanes<S>; PARTS] {
    [a.plus(factor, row[0].load(simd)), b.plus(factor, row[1].load(simd)), c.plus(factor, row[2].load(simd))]
}

#[test]
fn wider_vectors_give_the_same_result() {
    use rand::prelude::*;

    let (rng, mut net) = (&mut SmallRng::seed_from_u64(1), Net::zero());
    net.weights_mut().for_each(|weight| *weight = rng.random_range(-0.2..0.2));
    let inputs: Vec<_> = (0..90).map(|index| Input { index: 7 * index, value: rng.random() }).collect();
    let narrow = dispatch!(Level::baseline(), simd => net.outputs(simd, net.second(simd, net.first(simd, &[], &inputs))));
    assert_eq!(net.rate(&[], &inputs), narrow);
    assert_ne!(net.rate(&[], &inputs[1..]), narrow);
}
