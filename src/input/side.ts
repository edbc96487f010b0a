import { placeOf, SegEvalError } from '../model/errors.js';
import { listOf } from '../support/lazy-list.js';
import { groupBy } from '../support/lists.js';
import { counted, quote, quoteAll } from '../support/wording.js';
import { documentEntries, type Entries, type Entry, entriesByFile } from './decode/entries.js';
import type { Structure } from './decode/plan.js';
import { groupedEntries } from './grouped-rows.js';
import type { KnownToPartner } from './infer/ids.js';
import { isAnnotatorKey, keyNamed, meaningOf, plainKey } from './infer/keys.js';
import { inferStructure } from './infer/structure.js';
import { nameOf } from './infer/values.js';
import { Allowance } from './open/limits.js';
import type { OpenFiles } from './open/open.js';
import { Table } from './open/table.js';
import { fieldSetting, type ReadOptions } from './read-options.js';

/** One side's documents, named but not yet decoded. */
export interface SideEntries {
  structures: Map<Table, Structure>;
  entries: Entries;
  /** The files hold no ids, so the entries are numbered from 1. */
  byOrder: boolean;
  /** The annotator or system that was picked out, if one was. */
  chosen: string | undefined;
  notices: string[];
}

const isGoldName = (name: string | undefined): boolean => name !== undefined && meaningOf(name).side === 'gold';

/** The annotators or systems that belong to this side. */
function namesOfSide(
  entries: Entry[],
  structures: Map<Table, Structure>,
  options: ReadOptions,
): (string | undefined)[] {
  const { field, side, sharesFiles, excludedField } = options;
  const all = [
    ...new Set(
      entries.filter(({ annotator, fault }) => annotator !== undefined || !fault).map(({ annotator }) => annotator),
    ),
  ];
  const [[table, { annotator: key }]] = structures;
  if (field !== undefined && all.includes(nameOf(field)) && keyNamed(field, table) === undefined)
    return [nameOf(field)];
  const others = all.length > 1 ? all.filter((name) => name === undefined || name !== nameOf(excludedField)) : all;
  if (side === 'predicted')
    return sharesFiles && others.some((name) => !isGoldName(name))
      ? others.filter((name) => !isGoldName(name))
      : others;
  const areSystems = key !== undefined && (plainKey(key) === 'system' || !isAnnotatorKey(key));
  if (side === undefined || !(areSystems || sharesFiles)) return others;
  if (others.some(isGoldName)) return others.filter(isGoldName);
  const kept = entries.filter(({ annotator }) => others.includes(annotator));
  if (!areSystems || others.length < 2 || new Set(kept.map(({ id }) => id)).size === kept.length) return others;
  const message = `Holds several systems, and none is named as gold: ${quoteAll(others.map((name) => name ?? ''))}. Choose one with \`${fieldSetting(options)}\`, or name the key \`annotator\` if they all are gold.`;
  throw new SegEvalError({ file: table.file, message });
}

/** Gives each entry without an id its file's name, or else numbers them all. Returns whether it did the latter. */
function nameEntries(entries: Entry[], { files }: OpenFiles, structures: Map<Table, Structure>): boolean {
  if (entries.every(({ id }) => id !== undefined)) return false;
  const byFile = entriesByFile(entries);
  const unnamed: string[] = [];
  let named: string | undefined;
  for (const { path, id } of files) {
    const own = byFile.get(path) ?? [];
    if (own.length === 0) continue;
    const hasKey = structures.get(own[0].table)?.id.value !== undefined && own.length > 1;
    const isOneDocument = new Set(own.map(({ annotator, run }) => `${annotator}\0${run}`)).size === own.length;
    if (hasKey || own.some((entry) => entry.id !== undefined)) named = path;
    else if (isOneDocument) for (const entry of own) entry.id = id;
    else unnamed.push(path);
  }
  if (unnamed.length === 0) return false;
  if (named === undefined) return true;
  throw new SegEvalError({
    file: unnamed[0],
    message: `Has no ids, while ${placeOf({ file: named })} has. Give every record an \`id\`.`,
  });
}

/** Beside files of one document each, an empty file is an unusable one. Beside others it is a shard that got none. */
function emptyEntries(entries: Entry[], { files }: OpenFiles): Entry[] {
  const empty = files.filter(({ isEmpty }) => isEmpty);
  const isOneDocument = (own: Entry[]): boolean => own.every(({ id }) => id === own[0].id);
  if (empty.length === 0 || ![...entriesByFile(entries).values()].every(isOneDocument)) return [];
  const fault = 'is a file with nothing in it. Write it again, or for a prediction set `on-invalid: unsegmented`.';
  return empty.map(({ path, id }) => ({ ...entries[0], id, annotator: undefined, file: path, line: undefined, fault }));
}

/** Runs of one file a document stand in a folder each. */
function nameRuns(entries: Entry[], { files }: OpenFiles): void {
  const areFolders = entries.length === files.length && files.every(({ id }) => id.includes('/'));
  const idOf = new Map(files.map(({ path, id }) => [path, id]));
  for (const entry of entries) {
    const [folder, ...rest] = (idOf.get(entry.file) ?? '').split('/');
    entry.run = areFolders ? folder : entry.file;
    if (areFolders && entry.id === idOf.get(entry.file)) entry.id = rest.join('/');
  }
}

function entriesOf(table: Table, structure: Structure, options: ReadOptions, byOrder = false): Entries {
  const entries =
    structure.rows.value === 'document'
      ? documentEntries(table, structure, options, byOrder)
      : groupedEntries(table, structure, options);
  new Allowance('documents').spend(entries.length, table.file);
  return entries;
}

/** What names a table's entries, if its plan alone says so. They need not then be held together to find out. */
function namingOf(
  { sheets, length }: Table,
  { id, annotator, rows }: Structure,
  { side, runs }: ReadOptions,
): 'ids' | 'order' | undefined {
  if (
    annotator !== undefined ||
    sheets.some(({ annotators }) => annotators) ||
    (side === 'predicted' && runs !== undefined)
  )
    return undefined;
  if (sheets.every(({ ids, lines }) => ids?.every(Boolean) ?? (id.value !== undefined && lines.length > 1)))
    return 'ids';
  const hasNoIds = id.value === undefined && !sheets[0].ids;
  return hasNoIds && rows.value === 'document' && length > sheets.length ? 'order' : undefined;
}

export function readEntries(open: OpenFiles, options: ReadOptions, partner?: KnownToPartner): SideEntries {
  const structures = new Map(open.tables.map((table) => [table, inferStructure(table, options, partner)]));
  const [[table, structure]] = structures;
  const naming = table.sheets.length === open.files.length ? namingOf(table, structure, options) : undefined;
  if (naming === undefined) return gatherEntries(open, structures, options);
  const byOrder = naming === 'order';
  return {
    structures,
    entries: entriesOf(table, structure, options, byOrder),
    byOrder,
    chosen: undefined,
    notices: [],
  };
}

/** Names the entries by what they are together, and keeps those of this side. */
function gatherEntries(open: OpenFiles, structures: Map<Table, Structure>, options: ReadOptions): SideEntries {
  const lists = Array.from(structures, ([table, structure]) => listOf(entriesOf(table, structure, options)));
  const placeOfFile = new Map(open.files.map(({ path }, at) => [path, at]));
  const all = ([] as Entry[]).concat(...lists);
  if (lists.length > 1) all.sort((a, b) => (placeOfFile.get(a.file) ?? 0) - (placeOfFile.get(b.file) ?? 0));
  const byOrder = nameEntries(all, open, structures);
  if (options.side === 'predicted' && options.runs === 'file') nameRuns(all, open);
  if (byOrder) {
    for (const own of groupBy(all, ({ annotator, run }) => `${annotator}\0${run}`).values())
      own.forEach((entry, at) => (entry.id = String(at + 1)));
  } else all.push(...emptyEntries(all, open));
  if (all.every(({ annotator }) => annotator === undefined))
    return { structures, entries: all, byOrder, chosen: undefined, notices: [] };

  const names = namesOfSide(all, structures, options);
  const entries = all.filter(({ annotator, fault }) => names.includes(annotator) || (annotator === undefined && fault));
  const idCount = (among: Entry[]): number => new Set(among.map(({ id }) => id)).size;
  const lost = entries.length < all.length ? idCount(all) - idCount(entries) : 0;
  const chosen = names.length === 1 && entries.length < all.length ? names[0] : undefined;
  const by = names.map((name) => quote(name ?? '')).join(' or ');
  return {
    structures,
    entries,
    byOrder,
    chosen,
    notices: lost > 0 ? [`${counted(lost, 'document')} not labelled by ${by}, left out.`] : [],
  };
}
