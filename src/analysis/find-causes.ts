// Groups a change's new errors, and the errors that it fixed, by what they have in common.

import type { MetricId } from '../metrics/registry.js';
import { type Segmentation, sameSegmentation } from '../model/segmentation.js';
import type { Cause } from '../result/diagnosis.js';
import { range, total } from '../support/lists.js';
import { isAboutChunks } from './chunk-changes.js';
import { amountCause, documentGroups, invalidCause, type RunChange, showsInDocument } from './document-causes.js';
import { quoter } from './drawing.js';
import { findGroups } from './groups.js';
import { drawnPlace } from './marks.js';
import { type DocumentErrors, errorFinder, movedTo } from './new-errors.js';
import { distinctPlaces } from './places.js';
import { sampleIndexes } from './sampling.js';
import { type Corpus, harshestAnnotator, type RunChoice, type Sides, sidesOf } from './sides.js';
import { type ErrorGroup, errorsLeftFor, termIn } from './traits.js';

/** The metric and the runs in which causes are looked for. */
export interface CauseSearch extends RunChoice {
  metric: MetricId;
}

/** Each document counts once, against the annotator that it is drawn against. */
const sidesFor = (corpus: Corpus, row: number, search: CauseSearch): Sides =>
  sidesOf(corpus, row, {
    run: search.run,
    baselineRun: search.baselineRun,
    annotator: harshestAnnotator(corpus, row, search.metric, search),
  });

const differ = (before: Segmentation, now: Segmentation): boolean =>
  !before.invalid && !now.invalid && !sameSegmentation(before, now);

function changeIn({ documents, baseline, runs }: Corpus, rows: number[], { run, baselineRun }: RunChoice): RunChange {
  const [before, now] = [baseline[baselineRun] as Segmentation[], runs[run]];
  return { documents, before, now, rows, changed: rows.filter((row) => differ(before[row], now[row])) };
}

const MOST_CAUSES = 3;

// Groups are found in a sample of the changed documents, and then counted in all of them.
const SAMPLED_DOCUMENTS = 1000;
const SAMPLED_UNITS = 3_000_000;

type FoundGroup = ErrorGroup & { isFixed: boolean };

function groupsIn(corpus: Corpus, change: RunChange, search: CauseSearch): FoundGroup[] {
  const { changed, before, now } = change;
  const units = total(changed.map((row) => corpus.documents[row].length));
  const most = Math.min(SAMPLED_DOCUMENTS, Math.ceil((changed.length * SAMPLED_UNITS) / units));
  const finders = sampleIndexes(changed.length, most || 1).map((at) =>
    errorFinder(sidesFor(corpus, changed[at], search), corpus.options),
  );
  return [false, true].flatMap((isFixed) => {
    // An error that the change fixed is a new error of the opposite change.
    const known = documentGroups(isFixed ? { ...change, before: now, now: before } : change);
    const documents = finders.map((errorsOf) => errorsOf(isFixed));
    return findGroups(documents, known, MOST_CAUSES).map((group) => ({ ...group, isFixed }));
  });
}

/** The groups whose errors a group does not count again. */
const groupsBefore = <Group extends Pick<Cause, 'errors' | 'isFixed'>>(all: Group[], group: Group): Group[] =>
  all.slice(0, all.indexOf(group)).filter(({ errors, isFixed }) => errors && isFixed === group.isFixed);

const isMove = ({ reason }: Pick<Cause, 'reason'>): boolean => reason === 'later' || reason === 'earlier';

/** Where to show a member of a group. A moved boundary is shown where it is now, which is the wrong place. */
const shownPlace = (group: ErrorGroup, document: DocumentErrors, at: number): number =>
  (isMove(group) ? movedTo(document, at) : undefined) ?? at;

function countGroups(corpus: Corpus, { changed }: RunChange, search: CauseSearch, groups: FoundGroup[]): Cause[] {
  if (groups.length === 0) return [];
  const tallies = groups.map((group) => ({
    group,
    earlier: groupsBefore(groups, group),
    counts: { count: 0, of: 0, documents: 0, isRest: false },
    examples: new Map<string, { sides: Sides; at: number }>(),
  }));
  const directions = [...new Set(groups.map(({ isFixed }) => isFixed))];
  for (const row of changed) {
    const errorsOf = errorFinder(sidesFor(corpus, row, search), corpus.options);
    for (const isFixed of directions) {
      const document = errorsOf(isFixed);
      for (const { group, earlier, counts, examples } of tallies) {
        if (group.isFixed !== isFixed) continue;
        const left = errorsLeftFor(group, earlier, document);
        const countBefore = counts.count;
        for (const at of left) {
          const term = termIn(group, document, at);
          if (term === undefined) continue;
          counts.count++;
          for (const each of group.terms) if (each.text === term) each.count++;
          if (!examples.has(term)) examples.set(term, { sides: document.sides, at: shownPlace(group, document, at) });
        }
        counts.of += left.length;
        if (counts.count > countBefore) counts.documents++;
        if (left.length < document[group.errors].length) counts.isRest = true;
      }
    }
  }
  return tallies.flatMap(({ group, counts, examples }) => {
    const terms = group.terms.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
    const example = examples.get(terms[0]?.text ?? '');
    if (!example) return [];
    const { sides, at } = example;
    return { ...group, ...counts, terms, example: { id: sides.document.id, at, ...quoter(corpus, sides)(at) } };
  });
}

/** Whether the groups already explain half of the change in the number of boundaries. */
function explainsAmount(groups: Cause[], { count, baseline = 0 }: Cause): boolean {
  const addsBoundaries = ({ errors, isFixed }: Cause): boolean => (errors === 'extra') !== isFixed;
  const alike = groups.filter((group) => !isMove(group) && addsBoundaries(group) === count > baseline);
  return 2 * total(alike.map((group) => group.count)) >= Math.abs(count - baseline);
}

/**
 * At most three causes of the new errors and three of the fixed ones. A cause that is true of whole documents takes a
 * place on both sides. No error is counted under two causes.
 */
export function findCauses(corpus: Corpus, rows: number[], search: CauseSearch): Cause[] {
  const change = changeIn(corpus, rows, search);
  const invalid = invalidCause(change);
  if (corpus.documents[0].references[0].passages) return invalid;
  let groups = groupsIn(corpus, change, search);
  // For chunks, the report gives their number anyway.
  let amount = isAboutChunks(corpus) ? [] : amountCause(change, corpus.options.collar);
  // A cause that another run does not show is only a difference between runs.
  for (const step of range(Math.max(corpus.runs.length, corpus.baseline.length)).slice(1)) {
    if (groups.length + amount.length === 0) break;
    const other = {
      metric: search.metric,
      run: (search.run + step) % corpus.runs.length,
      baselineRun: (search.baselineRun + step) % corpus.baseline.length,
    };
    const otherChange = changeIn(corpus, rows, other);
    const keyOf = ({ reason, errors, isFixed }: Cause | FoundGroup): string => `${reason} ${errors} ${isFixed}`;
    const found = [...groupsIn(corpus, otherChange, other), ...amountCause(otherChange, corpus.options.collar)];
    const keys = new Set(found.map(keyOf));
    groups = groups.filter((group) => keys.has(keyOf(group)));
    amount = amount.filter((cause) => keys.has(keyOf(cause)));
  }
  const counted = countGroups(corpus, change, search, groups);
  amount = amount.filter((cause) => !explainsAmount(counted, cause));
  const room = MOST_CAUSES - invalid.length - amount.length;
  return [...invalid, ...counted.filter((cause) => groupsBefore(counted, cause).length < room), ...amount];
}

/**
 * The marked places at which a document shows one of the causes, or nothing if it does not show it.
 * The list is empty for a cause that is true of the whole document.
 */
export function placesOfCause(
  corpus: Corpus,
  row: number,
  search: CauseSearch,
  causes: Cause[],
  cause: Cause,
): number[] | undefined {
  const sides = sidesFor(corpus, row, search);
  const { baseline, predicted } = sides;
  if (!baseline) return undefined;
  if (!cause.errors) return showsInDocument(cause, baseline, predicted) ? [] : undefined;
  if (!differ(baseline, predicted)) return undefined;
  const document = errorFinder(sides, corpus.options)(cause.isFixed);
  const group = cause as ErrorGroup;
  const places = errorsLeftFor(group, groupsBefore(causes, cause) as ErrorGroup[], document)
    .filter((at) => termIn(group, document, at) !== undefined)
    .map((at) => (group.errors === 'missed' ? drawnPlace(document, shownPlace(group, document, at)) : at));
  return places.length > 0 ? distinctPlaces(places) : undefined;
}
