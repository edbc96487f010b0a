import { listOf } from '../support/lazy-list.js';
import { Decoder } from './decoder.js';
import { inferNotation } from './infer/notation.js';
import {} from './side.js';
/** Makes each table's plan, and the decoder that follows it. */
export function planTables({ structures, entries }, options, surroundings) {
    const decoders = new Map();
    const plans = Array.from(structures, ([table, structure]) => {
        const own = structures.size === 1 ? entries : listOf(entries).filter((entry) => entry.table === table);
        const notation = inferNotation(table, structure, own, options, surroundings);
        decoders.set(table, new Decoder(table, notation, structure.rows.value === 'unit', options));
        return { ...structure, ...notation, files: table.sheets.map(({ file }) => file) };
    });
    return { plans, decoders };
}
