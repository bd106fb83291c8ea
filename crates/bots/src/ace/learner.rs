//! Fitting a brain to its lessons: Adam, over a window of recent examples.

use std::collections::VecDeque;

use fearless_simd::{Level, Simd, dispatch};
use rand::Rng;

use super::Brain;
use super::habits::Habits;
use super::lessons::{Example, Lessons};
use super::net::{Block, Net, OUTPUT, OUTPUT_BIAS, PARTS, SECOND, SECOND_BIAS, WIDTH};
use crate::search::bits;

/// The fewest and the most examples to keep. Early ones soon go stale, so the window grows with the run.
const WINDOW: [usize; 2] = [20_000, 400_000];
const BATCH: usize = 256;
/// How often an example is studied, on average.
const REPEATS: usize = 8;
/// How much an error in the chance of winning counts, beside one in rounds.
const WIN_WEIGHT: f32 = 2.0;
/// Adam's memory of the gradient and of its square, and the pull of each weight towards zero.
const MEMORY: [f32; 2] = [0.9, 0.998];
const DECAY: f32 = 0.02;
/// Slows the weights of inputs that are seldom seen.
const DAMPING: f32 = 0.02;

/// A brain that is being trained.
pub struct Learner {
    brain: Brain,
    window: VecDeque<Example>,
    taken: usize,
    /// Examples that are owed study.
    owed: usize,
    gradient: Net,
    moments: [Net; 2],
    steps: i32,
}

impl Learner {
    /// Goes on from `brain`.
    pub fn new(brain: Brain) -> Self {
        let (gradient, moments) = (Net::zero(), [Net::zero(), Net::zero()]);
        Self { brain, window: VecDeque::new(), taken: 0, owed: 0, gradient, moments, steps: 0 }
    }

    /// Starts from small random weights.
    pub fn blank(rng: &mut impl Rng) -> Self {
        let mut net = Net::zero();
        for (index, block) in net.blocks[..OUTPUT_BIAS].iter_mut().enumerate() {
            let scale = if index < SECOND { 0.04 } else { 0.15 };
            block.0.fill_with(|| rng.random_range(-scale..scale));
        }
        Self::new(Brain { net, habits: Habits::zero() })
    }

    pub fn brain(&self) -> &Brain {
        &self.brain
    }

    pub fn take(&mut self, lessons: Lessons) {
        lessons.moves.iter().for_each(|(situation, moved)| self.brain.habits.learn(situation, *moved));
        self.owed += REPEATS * lessons.examples.len();
        self.taken += lessons.examples.len();
        self.window.extend(lessons.examples);
        let room = (self.taken / 4).clamp(WINDOW[0], WINDOW[1]);
        self.window.drain(..self.window.len().saturating_sub(room));
    }

    /// Studies what it has taken. Gives the typical error, in rounds, on the newest examples before it did.
    pub fn study(&mut self, rate: f32, rng: &mut impl Rng) -> f32 {
        let net = &self.brain.net;
        let fresh = self.window.iter().rev().take(BATCH);
        let error = |example: &Example| net.rate(&[], &example.sight.inputs)[0] - example.outputs[0];
        let typical = (fresh.clone().map(|example| error(example).powi(2)).sum::<f32>()
            / fresh.len().max(1) as f32)
            .sqrt();
        while self.owed >= BATCH {
            self.owed -= BATCH;
            let batch = std::array::from_fn(|_| rng.random_range(0..self.window.len()));
            dispatch!(Level::new(), simd => self.study_batch(simd, &batch, rate));
        }
        typical
    }

    #[inline(always)]
    fn study_batch(&mut self, simd: impl Simd, batch: &[usize; BATCH], rate: f32) {
        for &index in batch {
            add_gradient(simd, &self.brain.net, &self.window[index], &mut self.gradient);
        }
        self.step(rate);
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let [first_warmth, second_warmth] = MEMORY.map(|memory| 1.0 - memory.powi(self.steps));
        let stride = rate * second_warmth.sqrt() / first_warmth;
        let [means, squares] = self.moments.each_mut().map(|net| &mut net.blocks);
        let blocks = self.brain.net.blocks.iter_mut().zip(&mut self.gradient.blocks);
        for ((weights, slopes), (means, squares)) in blocks.zip(means.iter_mut().zip(squares)) {
            for unit in 0..WIDTH {
                let (weight, mean, square) = (&mut weights.0[unit], &mut means.0[unit], &mut squares.0[unit]);
                // The tiny slope keeps unused weights clear of denormal numbers, which are very slow.
                let slope = std::mem::take(&mut slopes.0[unit]) + 1e-12;
                *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope;
                *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * slope * slope;
                *weight -= stride * *mean / (square.sqrt() + DAMPING) + rate * DECAY * *weight;
            }
        }
    }
}

/// Back-propagates Huber's loss on the rounds and cross-entropy on the win.
#[inline(always)]
fn add_gradient<S: Simd>(simd: S, net: &Net, example: &Example, gradient: &mut Net) {
    let inputs = &example.sight.inputs;
    let first = net.first(simd, &[], inputs);
    let second = net.second(simd, first);
    let ([rounds, win], [right_rounds, right_win]) = (net.outputs(simd, second), example.outputs);
    let errors =
        [(rounds - right_rounds).clamp(-1.0, 1.0), WIN_WEIGHT * example.sight.open * (win - right_win)];

    let mut second_error = Block::ZERO.load(simd);
    for (output, error) in errors.into_iter().enumerate() {
        gradient.blocks[OUTPUT + output].add(error, second);
        gradient.blocks[OUTPUT_BIAS].0[output] += error;
        second_error = second_error.plus(error, net.blocks[OUTPUT + output].load(simd));
    }
    let second_error = second_error.gated(second);
    gradient.blocks[SECOND_BIAS].add(1.0, second_error);

    let (mut first_error, (rows, _)) = ([Block::ZERO; PARTS], gradient.blocks.as_chunks_mut::<PARTS>());
    for (part, lanes) in first.into_iter().enumerate() {
        let sums = lanes.store();
        for unit in bits(lanes.firing()).map(|unit| unit as usize) {
            let block = SECOND + part * WIDTH + unit;
            rows.as_flattened_mut()[block].add(sums.0[unit], second_error);
            first_error[part].0[unit] = net.blocks[block].load(simd).dot(second_error);
        }
    }
    for input in inputs {
        for (weights, error) in rows[usize::from(input.index)].iter_mut().zip(&first_error) {
            weights.add(input.value, error.load(simd));
        }
    }
}
