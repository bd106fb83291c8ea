//! Fitting a brain to its lessons: Adam, over a window of recent examples.

use std::collections::VecDeque;

use rand::Rng;

use super::Brain;
use super::habits::Habits;
use super::lessons::{Example, Lessons};
use super::net::{Block, Net, OUTPUT, OUTPUT_BIAS, PARTS, SECOND, SECOND_BIAS, WIDTH, add_sums};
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
            block.fill_with(|| rng.random_range(-scale..scale));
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
        let error = |example: &Example| {
            net.outputs(&net.second(&net.sum([Block::ZERO; PARTS], &example.sight.inputs)))[0]
                - example.outputs[0]
        };
        let typical = (fresh.clone().map(|example| error(example).powi(2)).sum::<f32>()
            / fresh.len().max(1) as f32)
            .sqrt();
        while self.owed >= BATCH {
            self.owed -= BATCH;
            for _ in 0..BATCH {
                let example = &self.window[rng.random_range(0..self.window.len())];
                add_gradient(&self.brain.net, example, &mut self.gradient);
            }
            self.step(rate);
        }
        typical
    }

    fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let [first_warmth, second_warmth] = MEMORY.map(|memory| 1.0 - memory.powi(self.steps));
        let stride = rate * second_warmth.sqrt() / first_warmth;
        let [means, squares] = self.moments.each_mut().map(Net::vectors_mut);
        let slopes = self.gradient.vectors_mut().map(std::mem::take);
        for ((weight, slope), (mean, square)) in
            self.brain.net.vectors_mut().zip(slopes).zip(means.zip(squares))
        {
            // The tiny slope keeps unused weights clear of denormal numbers, which are very slow.
            let slope = slope + 1e-12;
            *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope;
            *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * slope * slope;
            *weight -= stride * *mean / (square.sqrt() + DAMPING) + rate * DECAY * *weight;
        }
    }
}

/// Back-propagates Huber's loss on the rounds and cross-entropy on the win.
fn add_gradient(net: &Net, example: &Example, gradient: &mut Net) {
    let inputs = &example.sight.inputs;
    let sums = net.sum([Block::ZERO; PARTS], inputs);
    let second = net.second(&sums);
    let ([rounds, win], [right_rounds, right_win]) = (net.outputs(&second), example.outputs);
    let errors =
        [(rounds - right_rounds).clamp(-1.0, 1.0), WIN_WEIGHT * example.sight.open * (win - right_win)];

    let mut second_error = Block::ZERO;
    for (output, error) in errors.into_iter().enumerate() {
        gradient.blocks[OUTPUT + output].add(error, &second);
        gradient.blocks[OUTPUT_BIAS][output] += error;
        second_error.add(error, &net.blocks[OUTPUT + output]);
    }
    let second_error = second_error.gated(&second);
    gradient.blocks[SECOND_BIAS].add(1.0, &second_error);

    let mut first_error = [Block::ZERO; PARTS];
    for (part, sums) in sums.iter().enumerate() {
        for unit in bits(sums.firing()).map(|unit| unit as usize) {
            let block = SECOND + part * WIDTH + unit;
            gradient.blocks[block].add(sums[unit], &second_error);
            first_error[part][unit] = net.blocks[block].dot(&second_error);
        }
    }
    let (rows, _) = gradient.blocks.as_chunks_mut::<PARTS>();
    for input in inputs {
        add_sums(&mut rows[usize::from(input.index)], input.value, &first_error);
    }
}
