import jStat from 'jstat';
import type { Uncertainty } from './statistics.js';

/** What a 95% interval leaves on each side. */
export const TAIL = 0.025;

/** Half the width of the interval that leaves `tail` on each side. */
export const marginOf = ({ variance, freedom }: Uncertainty, tail: number): number =>
  variance > 0 ? Math.sqrt(variance) * jStat.studentt.inv(1 - tail, freedom) : 0;
