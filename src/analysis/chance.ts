// Evidence is a log-likelihood ratio. Chance gives an evidence of x or more with a probability of at most about exp(-x).

const weighed = (count: number, expected: number): number => (count > 0 ? count * Math.log(count / expected) : 0);

/** The evidence that `hits` of `all` is more than this rate would give. */
export const evidenceOver = (hits: number, all: number, rate: number): number =>
  hits > rate * all ? weighed(hits, rate * all) + weighed(all - hits, (1 - rate) * all) : 0;

/** The evidence that `hits` of `all` is a greater share than `otherHits` of `others`. */
export function evidenceAgainst(hits: number, all: number, otherHits: number, others: number): number {
  const rate = (hits + otherHits) / (all + others);
  return hits > rate * all ? evidenceOver(hits, all, rate) + evidenceOver(others - otherHits, others, 1 - rate) : 0;
}

/** The level is strict, because a report makes a few dozen such tests. */
const FALSE_ALARMS = 0.002;

/** Whether chance is ruled out. The best of many candidates needs more evidence than a single one. */
export const isBeyondChance = (evidence: number, candidates = 1): boolean =>
  evidence > Math.log(candidates / FALSE_ALARMS);
