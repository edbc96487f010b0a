import { jsonLines } from './folders.js';

/** Uniform in [0, 1), and the same for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const sum = (values) => values.reduce((a, b) => a + b, 0);

export function endsOf(masses) {
  let end = 0;
  return masses.map((mass) => (end += mass));
}

export const massesOf = (ends) => ends.map((end, at) => end - (ends[at - 1] ?? 0));

/** About 50 units in 6 segments, as in Wiki-727K. */
export const randomGold = (random, segments = 3 + Math.floor(random() * 7)) =>
  Array.from({ length: segments }, () => 2 + Math.floor(random() * 13.7));

/** A model that misses, moves and adds boundaries, each more often as `noise` grows. */
export function predict(gold, random, noise) {
  const ends = endsOf(gold);
  const length = ends.at(-1);
  const found = new Set();
  for (const end of ends.slice(0, -1)) {
    if (random() >= noise) found.add(random() < noise ? end + (random() < 0.5 ? -1 : 1) : end);
    if (random() < noise) found.add(1 + Math.floor(random() * (length - 1)));
  }
  const inner = [...found].filter((end) => end > 0 && end < length).sort((a, b) => a - b);
  return massesOf([...inner, length]);
}

export const asJsonLines = (documents) => jsonLines(documents.map((masses, at) => ({ id: `doc-${at}`, masses })));

/** Gold, a fair model and a clearly worse one, as JSON Lines. */
export function sampleCorpus(count, seed = 1) {
  const random = seeded(seed);
  const gold = Array.from({ length: count }, () => randomGold(random));
  const model = (noise) => asJsonLines(gold.map((masses) => predict(masses, random, noise)));
  return { gold: asJsonLines(gold), good: model(0.15), bad: model(0.45) };
}
