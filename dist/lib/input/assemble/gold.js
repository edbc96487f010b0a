import { compareIds } from '../../model/document.js';
import { Problems } from '../../model/errors.js';
import { listOf } from '../../support/lazy-list.js';
import { range } from '../../support/lists.js';
import { quote } from '../../support/wording.js';
import { Decoder } from '../decoder.js';
import { duplicateOf, faultOf, firstRow } from '../entries.js';
import { Allowance } from '../limits.js';
import { Repairs } from '../repairs.js';
import { readEntries } from '../side.js';
import { planTables } from '../side-plan.js';
import { Slicer } from '../slices.js';
import { extentOfGold } from './placing/extent.js';
import { place } from './placing/place.js';
import { Reaches } from './plausibility.js';
/** `repairs` is told what was made good. */
function documentOver(entry, decoded, placing, repairs) {
    const extent = extentOfGold(decoded, placing);
    if (typeof extent === 'string')
        return extent;
    const placed = place(decoded, extent, placing);
    if (typeof placed === 'string')
        return placed;
    const { ends, types, times, titles } = placed;
    const { length, text, duration } = extent;
    const { id = '', file, line, annotator } = entry;
    if (!times) {
        repairs?.add(placed.repair);
        const references = [types || annotator !== undefined ? { ends, types, annotator } : { ends }];
        return { id, file, line, length, text, references };
    }
    return { id, file, line, length, duration, references: [{ ends, times, titles, annotator }] };
}
function documentOf(entry, decoder, source, repairs, reaches) {
    const isUnit = decoder.unitsIn(entry);
    const decoded = decoder.decode(entry, isUnit);
    if (typeof decoded === 'string')
        return decoded;
    const placing = decoder.placingOf(entry, source);
    if (typeof placing === 'string')
        return placing;
    const document = documentOver(entry, decoded, placing, repairs);
    // A value that counts its own units stands without the text beside it, as when that was cut short.
    if (typeof document === 'string')
        return 'ends' in decoded && placing.text && source === undefined
            ? documentOver(entry, decoded, { ...placing, text: undefined })
            : document;
    const reference = document.references[0];
    reaches.add(decoded, reference, entry);
    if (isUnit)
        document.isUnit = isUnit;
    if (isUnit || (placing.text && !('pieces' in decoded))) {
        const literal = isUnit ? decoder.decode(entry) : decoded;
        const written = typeof literal === 'string' ? literal : documentOver(entry, literal, { ...placing, text: undefined });
        if (typeof written === 'object' && written.length !== document.length)
            reference.written = written.references[0];
    }
    return document;
}
function addAnnotator(document, other, problems) {
    const [reference] = other.references;
    const { references } = document;
    if (references.some(({ annotator }) => annotator === reference.annotator || annotator === undefined || reference.annotator === undefined))
        return problems.add(other, duplicateOf(document.id, document));
    if (other.length !== document.length) {
        const [one, first] = [other, document].map((each) => `${each.length} units from ${quote(each.references[0].annotator ?? '')}`);
        return problems.add(other, faultOf(other.id, `has ${one} but ${first}. Make the lengths agree.`));
    }
    references.push(reference);
    // A fixed order keeps the order of rows from showing in any score.
    references.sort((a, b) => compareIds(a.annotator ?? '', b.annotator ?? ''));
}
/** Makes one document of those that share an id. */
function joinAnnotators(all, slicer, problems) {
    const byId = new Map();
    const firsts = range(all.length).filter((at) => {
        const first = byId.get(all[at].id);
        if (first)
            addAnnotator(first, all[at], problems);
        else
            byId.set(all[at].id, all[at]);
        return !first;
    });
    slicer.keep(firsts);
    return [...byId.values()];
}
export function readGold(open, options, texts, partner) {
    const side = readEntries(open, options, partner);
    const { entries, byOrder, chosen } = side;
    const isLone = texts && new Set(listOf(entries).map(({ id }) => id)).size === 1;
    const sourceOf = texts &&
        (({ id }) => (texts.find(id) ?? (isLone ? texts.find(undefined) : undefined))?.content);
    const { plans, decoders } = planTables(side, options, { ...(sourceOf && { sourceOf }) });
    const [problems, repairs, reaches] = [new Problems(), new Repairs(), new Reaches()];
    const allowance = new Allowance('segments');
    const slicer = new Slicer(open.tables, options.groupBy);
    const all = [];
    let hasTypes = false;
    entries.forEach((entry) => {
        const source = sourceOf?.(entry);
        const lacksText = texts && source === undefined && entry.fault === undefined;
        const document = lacksText
            ? texts.lacking(entry.id)
            : documentOf(entry, decoders.get(entry.table), source, repairs, reaches);
        if (typeof document === 'string')
            return problems.add(entry, faultOf(entry.id, document));
        allowance.spend(document.references[0].ends.length, entry.file);
        slicer.note(entry.table, firstRow(entry));
        hasTypes ||= document.references[0].types !== undefined;
        all.push(document);
    });
    const joined = new Set(all.map(({ id }) => id)).size < all.length ? joinAnnotators(all, slicer, problems) : undefined;
    const documents = joined ?? all;
    const annotators = joined?.reduce((most, { references }) => Math.max(most, references.length), 0) ?? 1;
    problems.throwIfAny();
    reaches.refuseIfShort(2);
    const { grouping, slices } = slicer.divide(documents);
    const gold = {
        task: documents[0].references[0].times ? 'times' : 'boundaries',
        documents,
        annotators,
        hasTypes,
        slices,
        byOrder,
    };
    return { gold, plans, chosen, grouping, notices: [...side.notices, ...repairs.notices(options)] };
}
