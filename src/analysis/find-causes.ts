// Groups a change's new errors, and those it fixed, by what they share.

import type { MetricId } from '../metrics/registry.js';
import { type Segmentation, sameSegmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import { range, total } from '../support/lists.js';
import { amountCause, DOCUMENT_TESTS, invalidCause, type RunChange, undividedCause } from './document-causes.js';
import { quoter } from './drawing.js';
import { groupsOf, spread } from './groups.js';
import { leewayOf } from './matching.js';
import { type Corpus, harshestAnnotator, type SideChoice, type Sides, sidesOf } from './sides.js';
import { contrastsOf, eachMember, type Group } from './traits.js';

type Runs = Omit<SideChoice, 'annotator'>;

/** Each document counts once, against the annotator that it is drawn against. */
const sidesFor = (corpus: Corpus, row: number, id: MetricId, runs: Runs): Sides =>
  sidesOf(corpus, row, {
    run: runs.run,
    baselineRun: runs.baselineRun,
    annotator: harshestAnnotator(corpus, row, id, runs),
  });

// Groups are found in a sample of the changed documents, and then counted in all.
const SAMPLED_DOCUMENTS = 1000;
const SAMPLED_UNITS = 3_000_000;

function groupsIn(corpus: Corpus, { changed }: RunChange, id: MetricId, runs: Runs): Group[] {
  const leeway = leewayOf(corpus.options);
  const units = total(changed.map((row) => corpus.documents[row].length));
  const most = Math.min(SAMPLED_DOCUMENTS, Math.ceil((changed.length * SAMPLED_UNITS) / units));
  const sampled = spread(changed.length, most || 1).map((at) =>
    contrastsOf(sidesFor(corpus, changed[at], id, runs), leeway),
  );
  return [false, true].flatMap((isFixed) => {
    const contrasts = sampled.map((contrastOf) => contrastOf(isFixed));
    return (['extra', 'missed'] as const).flatMap((kind) => groupsOf(contrasts, kind, isFixed));
  });
}

function countGroups(corpus: Corpus, { changed }: RunChange, id: MetricId, runs: Runs, groups: Group[]): Cause[] {
  if (groups.length === 0) return [];
  const leeway = leewayOf(corpus.options);
  const tallies = groups.map((group) => ({ group, count: 0, of: 0, examples: [] as { sides: Sides; at: number }[] }));
  for (const row of changed) {
    const sides = sidesFor(corpus, row, id, runs);
    const contrastOf = contrastsOf(sides, leeway);
    for (const tally of tallies) {
      const { group, examples } = tally;
      const contrast = contrastOf(group.isFixed);
      tally.of += contrast.errors[group.errors].length;
      eachMember(group, contrast, (at, term) => {
        tally.count++;
        if (term >= 0) group.terms[term].count++;
        examples[Math.max(0, term)] ??= { sides, at };
      });
    }
  }
  return tallies.map(({ group, count, of, examples: [{ sides, at }] }) => ({
    ...group,
    count,
    of,
    terms: group.terms.toSorted((a, b) => b.count - a.count),
    example: { id: sides.document.id, at, ...quoter(corpus, sides)(at) },
  }));
}

function changeIn({ documents, baseline, runs }: Corpus, rows: number[], { run, baselineRun }: Runs): RunChange {
  const [before, now] = [baseline[baselineRun] as Segmentation[], runs[run]];
  const changed = rows.filter(
    (row) => !before[row].invalid && !now[row].invalid && !sameSegmentation(before[row], now[row]),
  );
  return { documents, before, now, rows, changed };
}

const MOST_CAUSES = 5;
const MOST_OF_THE_LESSER = 2;

/** How many errors it explains. The mere number of boundaries says least, so it counts half. */
const weightOf = ({ errors, count, baseline = 0, reason }: Cause): number =>
  errors ? count : reason === 'undivided' ? Number.MAX_VALUE : Math.abs(count - baseline) / 2;

/** The few causes that explain most. Those of the new errors lead, unless the change is a gain. */
export function findCauses(corpus: Corpus, rows: number[], id: MetricId, typical: Runs, isGain: boolean): Cause[] {
  const change = changeIn(corpus, rows, typical);
  if (corpus.documents[0].references[0].passages) return invalidCause(change);
  const foundIn = (each: RunChange, runs: Runs): [Cause[], Group[]] => [
    [...undividedCause(each), ...amountCause(each, corpus.options.collar)],
    groupsIn(corpus, each, id, runs),
  ];
  const [ofDocuments, groups] = foundIn(change, typical);
  const causes = [...ofDocuments, ...countGroups(corpus, change, id, typical, groups)];
  // What other runs do not show is chance between runs.
  const keyOf = ({ reason, errors, isFixed }: Cause | Group): string => `${reason} ${errors} ${isFixed}`;
  const inOtherRuns = range(causes.length > 0 ? Math.max(corpus.runs.length, corpus.baseline.length) - 1 : 0).map(
    (at) => {
      const runs = {
        run: (typical.run + at + 1) % corpus.runs.length,
        baselineRun: (typical.baselineRun + at + 1) % corpus.baseline.length,
      };
      return foundIn(changeIn(corpus, rows, runs), runs)
        .flat()
        .map(keyOf);
    },
  );
  const steady = causes
    .filter((cause) => inOtherRuns.every((keys) => keys.includes(keyOf(cause))))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const isLesser = ({ errors, isFixed }: Cause): boolean => errors !== undefined && isFixed !== isGain;
  const leading = [...invalidCause(change), ...steady.filter((cause) => !isLesser(cause))];
  return [...leading.slice(0, MOST_CAUSES - 1), ...steady.filter(isLesser).slice(0, MOST_OF_THE_LESSER)].slice(
    0,
    MOST_CAUSES,
  );
}

/** The places at which a document shows a cause. One that is true of the whole document stands at 0. */
export function placesOfCause(corpus: Corpus, row: number, id: MetricId, runs: Runs, cause: Cause): number[] {
  const sides = sidesFor(corpus, row, id, runs);
  const { gold, baseline, predicted } = sides;
  if (!baseline) return [];
  if (!cause.errors)
    return DOCUMENT_TESTS[cause.reason as keyof typeof DOCUMENT_TESTS](gold, baseline, predicted) ? [0] : [];
  if (baseline.invalid || predicted.invalid || sameSegmentation(baseline, predicted)) return [];
  const places: number[] = [];
  eachMember(cause as Group, contrastsOf(sides, leewayOf(corpus.options))(cause.isFixed), (at) => places.push(at));
  return places;
}
