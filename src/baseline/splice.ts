import { endsAt, massesOf, type Segmentation } from '../model/segmentation.js';
import { commonStretches } from '../support/common-stretches.js';
import { firstWhere } from '../support/lists.js';

/** Fewer equal masses in a row than this may be chance. */
const FEWEST_IN_STRETCH = 5;

/** Units that an edit left alone: from `before` they moved to `after`. */
interface KeptUnits {
  before: number;
  after: number;
  length: number;
}

/** The parts of a document in which gold's segments are as they were. */
export function keptUnits(goldMasses: number[], gold: Segmentation): KeptUnits[] {
  const startsOf = (masses: number[]): number[] => {
    let start = 0;
    return [0, ...masses.map((mass) => (start += mass))];
  };
  const masses = massesOf(gold);
  const [earlier, later] = [goldMasses, masses].map(startsOf);
  return commonStretches(goldMasses, masses)
    .filter(
      ({ before, length }) => length >= FEWEST_IN_STRETCH || before === 0 || before + length === goldMasses.length,
    )
    .map(({ before, after, length }) => ({
      before: earlier[before],
      after: later[after],
      length: earlier[before + length] - earlier[before],
    }));
}

/** Takes the earlier boundaries in the kept units, and today's in the edited ones, so that only kept units can differ. */
export function splice(earlier: Segmentation, today: Segmentation, kept: KeptUnits[]): Segmentation {
  const length = today.ends[today.ends.length - 1];
  const between = ({ ends }: Segmentation, from: number, to: number): number[] =>
    ends.slice(
      firstWhere(ends.length, (at) => ends[at] >= from),
      firstWhere(ends.length, (at) => ends[at] > to),
    );
  let reached = 0;
  const parts = kept.flatMap(({ before, after, length: size }) => {
    const edited = between(today, reached, after);
    reached = after + size;
    return [edited, between(earlier, before + 1, before + size - 1).map((end) => end - before + after)];
  });
  return { ends: endsAt([...parts, between(today, reached, length)].flat(), length), invalid: earlier.invalid };
}
