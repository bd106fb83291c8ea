import { loudness, settings } from "./settings";

/** One voice of an effect: a wave, or filtered noise, that glides between two pitches and fades. */
type Voice = [wave: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number, delay?: number];

function tune(wave: OscillatorType, step: number, notes: number[]): Voice[] {
  return notes.map((hz, index) => [
    wave,
    hz,
    hz,
    step * (index === notes.length - 1 ? 4 : 1.6),
    step * index,
  ]);
}

const later = (seconds: number, voices: Voice[]): Voice[] =>
  voices.map(([wave, fromHz, toHz, length, delay = 0]) => [wave, fromHz, toHz, length, delay + seconds]);

const EFFECTS = {
  pick: [["triangle", 520, 780, 0.07]],
  unpick: [["triangle", 520, 340, 0.07]],
  flip: [["noise", 2400, 5000, 0.08]],
  drive: [
    ["sawtooth", 55, 130, 0.45],
    ["sawtooth", 58, 136, 0.45],
  ],
  boost: [
    ["sawtooth", 90, 380, 0.4],
    ["noise", 400, 2600, 0.4],
  ],
  whoosh: [["noise", 500, 3600, 0.35]],
  heat: [["noise", 4200, 1800, 0.3]],
  cool: tune("sine", 0.06, [1320, 990]),
  spin: [
    ["sawtooth", 1100, 500, 0.55],
    ["noise", 3000, 900, 0.6],
  ],
  throw: [["square", 260, 900, 0.18]],
  hit: [
    ["square", 190, 45, 0.25],
    ["noise", 900, 200, 0.25],
  ],
  blast: [
    ["sine", 150, 30, 0.7],
    ["square", 120, 35, 0.45],
    ["noise", 1400, 90, 0.9],
  ],
  splat: [
    ["sine", 420, 70, 0.16],
    ["noise", 1100, 250, 0.2, 0.03],
  ],
  alarm: [0, 0.3, 0.6].flatMap((delay): Voice[] => [
    ["square", 620, 930, 0.3, delay],
    ["triangle", 930, 1395, 0.3, delay],
  ]),
  phantom: [
    ["sine", 330, 660, 0.35],
    ["sine", 680, 310, 0.5, 0.2],
  ],
  sparkle: tune("sine", 0.045, [1047, 1319, 1568, 2093, 1568, 2093, 2637]),
  combo: tune("triangle", 0.05, [523, 659, 784]),
  // The clicks slow down with the reel.
  roulette: [
    ...[0, 0.05, 0.1, 0.16, 0.23, 0.31, 0.41, 0.53].map((delay, click): Voice => {
      const hz = click % 2 ? 880 : 740;
      return ["triangle", hz, hz, 0.05, delay];
    }),
    ...later(0.72, tune("triangle", 0.055, [880, 1175, 1480])),
  ],
  block: tune("triangle", 0.04, [1480, 1975]),
  horn: [
    ["sawtooth", 349, 345, 0.35],
    ["sawtooth", 440, 436, 0.35],
  ],
  zap: [
    ["sawtooth", 1800, 80, 0.35],
    ["noise", 5000, 150, 0.6],
  ],
  item: tune("triangle", 0.055, [587, 740, 880, 1175]),
  coin: tune("sine", 0.05, [1568, 1760, 2349]),
  turn: tune("sine", 0.09, [660, 880]),
  lap: tune("triangle", 0.1, [784, 784, 1047]),
  start: [
    ["square", 440, 440, 0.2],
    ["square", 440, 440, 0.2, 0.4],
    ["square", 440, 440, 0.2, 0.8],
    ["square", 880, 880, 0.6, 1.2],
  ],
  "final-lap": [
    ...tune("square", 0.09, [587, 587, 698, 587, 784, 831, 880]),
    ...tune("triangle", 0.09, [294, 294, 349, 294, 392, 415, 440]),
  ],
  victory: [...tune("triangle", 0.11, [659, 784, 988, 880, 1047, 1319]), ["noise", 900, 2200, 1, 0.5]],
  fanfare: tune("triangle", 0.13, [523, 659, 784, 1047, 784, 1047, 1319]),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof EFFECTS;

const LOUDNESS = { sine: 0.12, triangle: 0.14, square: 0.035, sawtooth: 0.035, custom: 0, noise: 0.16 };

let context: AudioContext | undefined;
let speaker: GainNode | undefined;
let noise: AudioBuffer | undefined;

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function sing(
  audio: AudioContext,
  out: AudioNode,
  [wave, fromHz, toHz, seconds, delay = 0]: Voice,
  cents: number,
): void {
  const start = audio.currentTime + delay;
  const end = start + seconds;
  noise ??= whiteNoise(audio);
  const tone =
    wave === "noise"
      ? new BiquadFilterNode(audio, { type: "bandpass", detune: cents })
      : new OscillatorNode(audio, { type: wave, detune: cents });
  const source = tone instanceof OscillatorNode ? tone : new AudioBufferSourceNode(audio, { buffer: noise });
  if (source !== tone) source.connect(tone);
  tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS[wave], start + 0.015);
  volume.gain.exponentialRampToValueAtTime(0.002, end);
  tone.connect(volume).connect(out);
  source.start(start);
  source.stop(end);
}

// Browsers start sound only within a gesture, and a phone stops it again while the page is in the background.
for (const gesture of ["click", "keydown"]) {
  addEventListener(
    gesture,
    () => {
      if (!settings.peek().sound || navigator.userActivation?.isActive === false) return;
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    },
    { capture: true },
  );
}

export function play(sound: Sound, { semitones = 0 } = {}): void {
  // A stopped clock would save the sounds up, and play them all at once.
  if (loudness.peek() === 0 || context?.state !== "running") return;
  speaker ??= new GainNode(context);
  speaker.connect(context.destination);
  speaker.gain.value = loudness.peek();
  for (const voice of EFFECTS[sound] as Voice[]) sing(context, speaker, voice, 100 * semitones);
}
