// Samples of errors, and of the places where an error could have been.
import { total } from '../support/lists.js';
import type { DocumentErrors } from './new-errors.js';
import { holds, placeCount, placesOf } from './places.js';
import type { ErrorKind } from './traits.js';

/** A place in a document. */
export interface Site {
  document: DocumentErrors;
  at: number;
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** About `most` of the indexes below `length`. The steps are uneven, so they cannot follow a pattern in the data. */
export function sampleIndexes(length: number, most: number): number[] {
  const step = Math.max(1, length / most);
  const count = Math.floor(length / step);
  return Array.from({ length: count }, (_, at) => Math.floor(step === 1 ? at : (at + ((at * GOLDEN) % 1)) * step));
}

/** Samples the `countIn` places of each document. Those for which `placeAt` gives nothing are left out. */
function sample(
  documents: DocumentErrors[],
  most: number,
  countIn: (document: DocumentErrors) => number,
  placeAt: (document: DocumentErrors, index: number) => number | undefined,
): Site[] {
  const counts = documents.map(countIn);
  const sites: Site[] = [];
  let [row, passed] = [0, 0];
  for (const index of sampleIndexes(total(counts), most)) {
    while (index >= passed + counts[row]) passed += counts[row++];
    const at = placeAt(documents[row], index - passed);
    if (at !== undefined) sites.push({ document: documents[row], at });
  }
  return sites;
}

export const sampleErrors = (documents: DocumentErrors[], kind: ErrorKind, most: number): Site[] =>
  sample(
    documents,
    most,
    (document) => document[kind].length,
    (document, index) => document[kind][index],
  );

/**
 * The places to compare errors with. Missed boundaries are compared with gold's boundaries that were kept.
 * Extra ones are compared twice: with any gap, and with the boundaries that the other side makes.
 * Without the second comparison, "follows a full stop" would count as a cause.
 */
export function sampleControls(documents: DocumentErrors[], kind: ErrorKind, most: number): Site[][] {
  const goldOf = ({ sides }: DocumentErrors): number[] => placesOf(sides.gold);
  if (kind === 'missed') {
    const kept = (document: DocumentErrors, index: number): number | undefined => {
      const at = goldOf(document)[index];
      return holds(document.right.missed, at) || holds(document.missed, at) ? undefined : at;
    };
    return [sample(documents, most, ({ sides }) => placeCount(sides.gold), kept)];
  }
  const step = documents[0].sides.gold.times ? 1000 : 1;
  const gap = (document: DocumentErrors, index: number): number | undefined => {
    const at = (index + 1) * step;
    const taken = [goldOf(document), placesOf(document.right.side), document.extra];
    return taken.some((places) => holds(places, at)) ? undefined : at;
  };
  return [
    sample(documents, most, ({ end }) => Math.ceil(end / step) - 1, gap),
    sample(
      documents,
      most,
      ({ right }) => placeCount(right.side),
      ({ right }, index) => placesOf(right.side)[index],
    ),
  ];
}
