import { listOf } from '../support/lazy-list.js';
import { Decoder } from './decode/decoder.js';
import type { ReadPlan } from './decode/plan.js';
import { inferNotation, type Surroundings } from './infer/notation.js';
import { Table } from './open/table.js';
import type { ReadOptions } from './read-options.js';
import type { SideEntries } from './side.js';

/** How one side was read. */
export interface SideReading {
  /** One for each kind of file. */
  plans: ReadPlan[];
  /** The annotator or system that was picked out, if one was. */
  chosen: string | undefined;
  notices: string[];
}

/** Makes each table's plan, and the decoder that follows it. */
export function planTables(
  { structures, entries }: SideEntries,
  options: ReadOptions,
  surroundings: Surroundings,
): { plans: ReadPlan[]; decoders: Map<Table, Decoder> } {
  const decoders = new Map<Table, Decoder>();
  const plans = Array.from(structures, ([table, structure]): ReadPlan => {
    const own = structures.size === 1 ? entries : listOf(entries).filter((entry) => entry.table === table);
    const notation = inferNotation(table, structure, own, options, surroundings);
    decoders.set(table, new Decoder(table, notation, structure.rows.value === 'unit', options));
    return { ...structure, ...notation, files: table.sheets.map(({ file }) => file) };
  });
  return { plans, decoders };
}
