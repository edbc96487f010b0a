// Which document each entry is, and which annotators or systems belong to a side.

import { placeOf, SegEvalError } from '../../../model/errors.js';
import { groupBy, total } from '../../../support/lists.js';
import { counted, quote, quoteAll } from '../../../support/wording.js';
import { EMPTY_FILE, type Entry, entriesOf, faultOf } from '../../decode/entries.js';
import { AS_SET, type Choice, choice, type Structure } from '../../decode/plan.js';
import { nameOf } from '../../open/cell-values.js';
import { Allowance } from '../../open/limits.js';
import { fieldSetting, type ReadOptions } from '../../read-options.js';
import type { OpenFiles } from '../files/open-files.js';
import { isSystemKey, keyNamed, meaningOf } from '../keys.js';
import { ProfiledTable } from '../profile.js';
import type { OtherSide } from './ids.js';
import { inferStructure, refuseUnknownField } from './structure.js';

/** One side's documents, named but not yet decoded. */
export interface NamedEntries {
  structures: Map<ProfiledTable, Structure>;
  entries: Entry[];
  /** The files hold no ids, so the entries are numbered from 1. */
  byOrder: boolean;
  /** The annotator or system that was picked out, if one was. */
  chosen: Choice<string> | undefined;
  notices: string[];
}

type Structures = NamedEntries['structures'];

const ownerOf = ({ annotator, run }: Entry): string => `${annotator}\0${run}`;
const idCount = (entries: Entry[]): number => new Set(entries.map(({ id }) => id)).size;
const isGoldName = (name: string | undefined): boolean => name !== undefined && meaningOf(name).side === 'gold';

/** The annotators or systems that belong to this side. */
function inferOwners(entries: Entry[], structures: Structures, options: ReadOptions): Choice<(string | undefined)[]> {
  const { field, side, sharesFiles, excludedField } = options;
  const all = [
    ...new Set(
      entries.filter(({ annotator, fault }) => annotator !== undefined || !fault).map(({ annotator }) => annotator),
    ),
  ];
  const [[table, { annotator: key }]] = structures;
  if (field !== undefined && all.includes(nameOf(field)) && keyNamed(field, table) === undefined)
    return choice([nameOf(field)], AS_SET);
  const others = all.length > 1 ? all.filter((name) => name === undefined || name !== nameOf(excludedField)) : all;
  const [goldNames, restNames] = [others.filter(isGoldName), others.filter((name) => !isGoldName(name))];
  if (side === 'predicted')
    return choice(sharesFiles && restNames.length > 0 ? restNames : others, 'the other rows are gold');
  const areSystems = key !== undefined && isSystemKey(key);
  if (side === 'gold' && (areSystems || sharesFiles) && goldNames.length > 0) return choice(goldNames, 'by its name');
  const kept = entries.filter(({ annotator }) => others.includes(annotator));
  if (side === undefined || !areSystems || others.length < 2 || idCount(kept) === kept.length)
    return choice(others, 'the other rows are the predictions');
  const message = `Holds several systems, and none is named as gold: ${quoteAll(others.map((name) => name ?? ''))}. Choose one with \`${fieldSetting(options)}\`, or, if they are all gold, rename the key to \`annotator\`.`;
  throw new SegEvalError({ file: table.file, message });
}

/** Gives the entries of a file without ids the file's name, if they are one document. Returns whether any file holds more. */
function nameAfterFiles(byFile: Map<string, Entry[]>, structures: Structures, fileIds: Map<string, string>): boolean {
  let [named, unnamed]: (string | undefined)[] = [];
  for (const [path, own] of byFile) {
    const hasKey = structures.get(own[0].table as ProfiledTable)?.id.value !== undefined && own.length > 1;
    if (hasKey || own.some(({ id }) => id !== undefined)) named = path;
    else if (groupBy(own, ownerOf).size === own.length) for (const entry of own) entry.id = fileIds.get(path);
    else unnamed ??= path;
  }
  if (unnamed === undefined || named === undefined) return unnamed !== undefined;
  throw new SegEvalError({
    file: unnamed,
    message: `Has no ids, while ${placeOf({ file: named })} has. Give every record an \`id\`.`,
  });
}

/** With `runs: file`, a run is a file, or a folder if each file is one document. */
function nameRuns(entries: Entry[], fileIds: Map<string, string>): void {
  const areFolders = entries.length === fileIds.size && [...fileIds.values()].every((id) => id.includes('/'));
  for (const entry of entries) {
    const [folder, ...rest] = (fileIds.get(entry.file) ?? '').split('/');
    entry.run = areFolders ? folder : entry.file;
    if (areFolders && entry.id === fileIds.get(entry.file)) entry.id = rest.join('/');
  }
}

const holdsNoRows = ({ table }: Entry): boolean => (table as ProfiledTable).shape.holdsNoRows === true;

/** A file without rows is a document if every file is one. Otherwise it is a shard that got none, or a broken one. */
function withoutEmptyShards(entries: Entry[], byOrder: boolean, byFile: Map<string, Entry[]>): Entry[] {
  // A file without rows does not say which run it belongs to.
  const isOneDocument = (own: Entry[]): boolean => idCount(own) === 1 && own[0].run === undefined;
  if (!byOrder && [...byFile.values()].every(isOneDocument)) return entries;
  const broken = entries.find((entry) => holdsNoRows(entry) && entry.fault !== undefined && entry.fault !== EMPTY_FILE);
  if (broken)
    throw new SegEvalError({ file: broken.file, line: broken.line, message: faultOf(undefined, broken.fault ?? '') });
  return entries.filter((entry) => !holdsNoRows(entry));
}

export function nameEntries(
  { tables, paths, notices }: OpenFiles,
  options: ReadOptions,
  other?: OtherSide,
): NamedEntries {
  refuseUnknownField(tables, options);
  const structures = new Map(tables.map((table) => [table, inferStructure(table, options, other)]));
  const isRunAFile = options.side === 'predicted' && options.runs === 'file';
  const lists = Array.from(structures, ([table, structure]) =>
    entriesOf(table, { ...table.shape, ...structure }, isRunAFile),
  );
  new Allowance('documents').spend(total(lists.map(({ length }) => length)), tables[0].file);
  const placeOfFile = new Map(paths.map((path, at) => [path, at]));
  let all =
    lists.length === 1
      ? lists[0]
      : lists.flat().sort((a, b) => (placeOfFile.get(a.file) ?? 0) - (placeOfFile.get(b.file) ?? 0));
  const fileIds = new Map(tables.flatMap(({ files }) => files.map(({ path, id }) => [path, id])));
  const byFile = (): Map<string, Entry[]> => groupBy(all, ({ file }) => file);
  const byOrder = all.some(({ id }) => id === undefined) && nameAfterFiles(byFile(), structures, fileIds);
  if (tables.some(({ shape }) => shape.holdsNoRows)) all = withoutEmptyShards(all, byOrder, byFile());
  if (isRunAFile) nameRuns(all, fileIds);
  if (byOrder)
    for (const own of groupBy(all, ownerOf).values()) own.forEach((entry, at) => (entry.id = String(at + 1)));
  if (all.every(({ annotator }) => annotator === undefined))
    return { structures, entries: all, byOrder, chosen: undefined, notices };

  const { value: names, reason } = inferOwners(all, structures, options);
  const entries = all.filter(({ annotator, fault }) => names.includes(annotator) || (annotator === undefined && fault));
  const lost = idCount(all) - idCount(entries);
  const chosen =
    names.length === 1 && names[0] !== undefined && entries.length < all.length ? choice(names[0], reason) : undefined;
  const by = names.map((name) => quote(name ?? '')).join(' or ');
  return {
    structures,
    entries,
    byOrder,
    chosen,
    notices: lost > 0 ? [...notices, `${counted(lost, 'document')} not labelled by ${by}, left out.`] : notices,
  };
}
