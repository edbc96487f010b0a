// The definitions of docs/metrics.md, unit by unit and with no thought for speed. They share no code with src/.
import { sum } from './corpora.js';

const range = (length, from = 0) => Array.from({ length: Math.max(0, length) }, (_, at) => from + at);
const count = (items, test) => items.filter(test).length;
const labelsOf = (masses) => masses.flatMap((mass, segment) => range(mass).map(() => segment));
const gapsOf = (labels) => labels.slice(1).map((label, at) => Number(label !== labels[at]));
const tagsOf = (masses) =>
  masses.flatMap((mass) => (mass === 1 ? ['S'] : ['B', ...range(mass - 2).map(() => 'M'), 'E']));
const offsetsOf = (gaps) => gaps.flatMap((flag, at) => (flag ? [at + 1] : []));
const spansOf = (labels) =>
  [...new Set(labels)].map((label) => `${labels.indexOf(label)}-${labels.lastIndexOf(label)}`);

export function plainWindow(gold, rule) {
  if (typeof rule === 'number') return rule;
  const halfToEven = (value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));
  if (rule === 'nltk') return Math.max(1, halfToEven((sum(gold) - 1) / (2 * Math.max(1, gold.length - 1))));
  const half = sum(gold) / gold.length / 2;
  return Math.max(2, rule === 'auto' ? halfToEven(half) : Math.floor(half + 0.5));
}

/** Every way of pairing each of `few` with a different one of `many`. */
const leastDifference = (few, many) =>
  few.length === 0
    ? 0
    : Math.min(
        ...many.map(
          (type) =>
            Math.abs(few[0] - type) +
            leastDifference(
              few.slice(1),
              many.filter((other) => other !== type),
            ),
        ),
      );

/** The edits between two lists of each gap's types. */
export function plainEdits(gold, predicted, nearMiss) {
  const g = gold.map((types, at) => new Set(types.filter((type) => !predicted[at].includes(type))));
  const p = predicted.map((types, at) => new Set(types.filter((type) => !gold[at].includes(type))));
  const types = [...new Set([...gold, ...predicted].flat())].sort((a, b) => a - b);
  const matches = gold.flat().length - sum(g.map(({ size }) => size));
  const shifts = [];
  for (const distance of range(nearMiss, 1)) {
    for (const left of range(g.length - distance)) {
      const right = left + distance;
      for (const type of types) {
        if ([left, right].every((at) => g[at].size > 0 && p[at].size > 0)) continue;
        const [one, other] = g[left].has(type) ? [g, p] : [p, g];
        if (!one[left].has(type) || !other[right].has(type)) continue;
        one[left].delete(type);
        other[right].delete(type);
        shifts.push(distance / (nearMiss + 1));
      }
    }
  }
  const rest = g.map((set, at) => [[...set], [...p[at]]]);
  const substitutions = sum(rest.map(([a, b]) => Math.min(a.length, b.length)));
  const typeCost = sum(rest.map(([a, b]) => (a.length < b.length ? leastDifference(a, b) : leastDifference(b, a))));
  const [missed, extra] = [g, p].map((side) => sum(side.map(({ size }) => size)) - substitutions);
  const cost = missed + extra + sum(shifts) + (typeCost && typeCost / (types.at(-1) - types[0] + 1));
  const pairs = matches + shifts.length + substitutions + missed + extra;
  return {
    s: pairs === 0 ? 1 : 1 - cost / (gold.length * types.length),
    b: pairs === 0 ? 1 : 1 - cost / pairs,
    credit: matches + shifts.length - sum(shifts),
    missed,
    extra,
  };
}

/** By augmenting paths. */
function maximumMatching(gold, predicted, reach) {
  const partners = new Map();
  const place = (offset, tried) =>
    predicted.some(
      (other) =>
        Math.abs(other - offset) <= reach &&
        !tried.has(other) &&
        tried.add(other) &&
        (!partners.has(other) || place(partners.get(other), tried)) &&
        partners.set(other, offset),
    );
  return count(gold, (offset) => place(offset, new Set()));
}

function hammingDistance(gold, predicted) {
  let row = range(predicted.length + 1).map((at) => 2 * at);
  for (const offset of gold) {
    const next = [row[0] + 2];
    predicted.forEach((other, at) =>
      next.push(Math.min(row[at] + Math.abs(offset - other), row[at + 1] + 2, next[at] + 2)),
    );
    row = next;
  }
  return row.at(-1);
}

const largestOverlaps = (one, other) =>
  sum(
    [...new Set(one)].map((a) =>
      Math.max(...[...new Set(other)].map((b) => count(one, (label, at) => label === a && other[at] === b))),
    ),
  );

export function plainScores({ gold, predicted, window = 'auto', nearMiss = 1, countEdge = false }) {
  const length = sum(gold);
  const labels = [gold, predicted].map(labelsOf);
  const gaps = labels.map(gapsOf);
  const [g, p] = gaps.map(offsetsOf);
  const k = plainWindow(gold, window);
  const windowsOf = (starts) =>
    starts.map((i) => [g, p].map((side) => count(side, (offset) => offset > i && offset <= i + k)));
  const windows = windowsOf(range(length - k));
  const windowed = (total, over = windows.length) => (windows.length > 0 ? total / over : null);
  const share = (part, whole) => (whole > 0 ? part / whole : Number(g.length + p.length === 0));
  const trio = (prefix, hits, inGold, inPredicted) => {
    const [precision, recall] = [share(hits, inPredicted), share(hits, inGold)];
    const f1 = precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall);
    return { [`${prefix}precision`]: precision, [`${prefix}recall`]: recall, [`${prefix}f1`]: f1 };
  };
  const edge = Number(countEdge);
  const { s, b, credit, missed, extra } = plainEdits(
    ...gaps.map((side) => side.map((flag) => (flag ? [1] : []))),
    nearMiss,
  );
  return {
    pk: windowed(
      count(range(length - k), (i) => (labels[0][i] === labels[0][i + k]) !== (labels[1][i] === labels[1][i + k])),
    ),
    wd: windowed(count(windows, ([a, c]) => a !== c)),
    'wd-weighted': windowed(sum(windows.map(([a, c]) => Math.abs(a - c)))),
    'wd-lamprier': windowed(
      count(windowsOf(range(length + k, -k)), ([a, c]) => a !== c),
      length + k + 1,
    ),
    s,
    b,
    ...trio('', count(g, (offset) => p.includes(offset)) + edge, g.length + edge, p.length + edge),
    ...trio('near-', maximumMatching(g, p, nearMiss), g.length, p.length),
    ...trio('b-', credit, credit + missed, credit + extra),
    ...trio(
      'span-',
      count(spansOf(labels[0]), (span) => spansOf(labels[1]).includes(span)),
      gold.length,
      predicted.length,
    ),
    'tag-accuracy': count(tagsOf(gold), (tag, at) => tag === tagsOf(predicted)[at]) / length,
    ghd: hammingDistance(g, p),
    coverage: largestOverlaps(labels[0], labels[1]) / length,
    purity: largestOverlaps(labels[1], labels[0]) / length,
    'coverage-purity':
      2 / (length / largestOverlaps(labels[0], labels[1]) + length / largestOverlaps(labels[1], labels[0])),
    intact:
      count(gold, (_, segment) => new Set(labels[1].filter((__, at) => labels[0][at] === segment)).size === 1) /
      gold.length,
    redundancy: 1,
    longest: Math.max(...predicted),
    'boundary-ratio': g.length > 0 ? p.length / g.length : p.length > 0 ? null : 1,
  };
}

export const ALL_METRICS = Object.keys(plainScores({ gold: [1], predicted: [1] }));
