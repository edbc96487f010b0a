import fc from 'fast-check';
import { expect } from 'vitest';
import { massesOf } from './corpora.js';

/** Matches an object whose numbers are within 10^-digits of these. */
export const near = (expected, digits = 9) =>
  Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [key, value === null ? null : expect.closeTo(value, digits)]),
  );

export const valuesOf = (suite, field = 'value') =>
  Object.fromEntries(Object.entries(suite.metrics).map(([id, metric]) => [id, metric[field]]));

export const seededRuns = (numRuns) => ({ seed: 20270102, numRuns });

/** Masses of the given length, from sparse to dense. */
export const massesArbitrary = (length) =>
  fc
    .tuple(
      fc.integer({ min: 0, max: 10 }),
      fc.array(fc.integer({ min: 0, max: 9 }), { minLength: length - 1, maxLength: length - 1 }),
    )
    .map(([density, draws]) => massesOf([...draws.flatMap((draw, at) => (draw < density ? [at + 1] : [])), length]));

export const pairArbitrary = fc
  .integer({ min: 1, max: 40 })
  .chain((length) => fc.record({ gold: massesArbitrary(length), predicted: massesArbitrary(length) }));
