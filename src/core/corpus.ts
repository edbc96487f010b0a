import { Problems, placeOf, quote } from './errors.js';
import { IdIndex } from './id-index.js';
import { lengthOf, type Segmentation, UNKNOWN_LENGTH } from './segmentation.js';
import type { Text } from './text.js';

/** One document as one annotator or system divided it. */
export interface Entry extends Segmentation {
  /** Absent only from an entry so broken that its id is lost. */
  id: string | undefined;
  annotator: string | undefined;
  text: Text | undefined;
  file: string;
  line: number | undefined;
  /** Why the entry is unusable, as the rest of a sentence about the document. */
  fault: string | undefined;
}

/** All that was read for one side. */
export interface Corpus {
  entries: Entry[];
  /** The files hold no ids, so the entries are numbered from 1. */
  byOrder: boolean;
  /** The keys or columns that were read; an empty name stands for bare values and text. */
  fields: string[];
  notices: string[];
}

/** Checked gold. Predictions and scores are lists in the order of `ids`. */
export interface Gold extends Omit<Corpus, 'entries'> {
  ids: string[];
  /** Each document's entries, one an annotator. */
  annotations: Entry[][];
  indexOf: IdIndex;
}

export const normalizeId = (id: string): string => (/[\u0300-\uffff]/.test(id) ? id.normalize() : id);

export const compareIds = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const faultOf = ({ id, fault }: Pick<Entry, 'id' | 'fault'>): string =>
  `${id === undefined ? 'This record' : `Document ${quote(id)}`} ${fault}`;

export const duplicateOf = (first: Entry): string =>
  `Document ${quote(first.id ?? '')} is also at ${placeOf(first)}. Remove one, or name the key that tells them apart with \`id-field\`.`;

const NO_LENGTH = 'lists its boundaries but not its length. Add a `length` field.';

export function groupGold({ entries, ...about }: Corpus): Gold {
  const problems = new Problems();
  const indexOf = new IdIndex(entries.length);
  const annotations: Entry[][] = [];
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    const { id } = entry;
    const fault = entry.fault ?? (lengthOf(entry) === UNKNOWN_LENGTH ? NO_LENGTH : undefined);
    if (fault !== undefined || id === undefined) {
      problems.add(entry, faultOf({ id, fault }));
      continue;
    }
    const row = indexOf.add(id);
    if (row === annotations.length) annotations.push([entry]);
    else addAnnotation(annotations[row], entry, problems);
  }
  problems.throwIfAny();
  return { ids: indexOf.ids, annotations, indexOf, ...about };
}

function addAnnotation(annotations: Entry[], entry: Entry, problems: Problems): void {
  const [first] = annotations;
  const twin = annotations.find(
    ({ annotator }) => annotator === entry.annotator || annotator === undefined || entry.annotator === undefined,
  );
  if (twin) problems.add(entry, duplicateOf(twin));
  else if (lengthOf(entry) !== lengthOf(first)) {
    const [one, other] = [entry, first].map((each) => `${lengthOf(each)} units from ${quote(each.annotator ?? '')}`);
    problems.add(entry, faultOf({ id: entry.id, fault: `has ${one} but ${other}. Make the lengths agree.` }));
  } else {
    annotations.push(entry);
    // A fixed order keeps the order of rows from showing in any score.
    annotations.sort((a, b) => compareIds(a.annotator ?? '', b.annotator ?? ''));
  }
}
