import { SegEvalError } from '../core/errors.js';
import { meaningOf } from './keys.js';
import { isLayout, LAYOUT_NAMES, LAYOUTS } from './layouts/table.js';
import { formatSetting } from './options.js';
import { flagOf } from './records/flags.js';
import { itemsOf, numberOf } from './records/items.js';
import { spanOf } from './records/spans.js';
import { isRecordFormat, RECORD_FORMAT_NAMES } from './records/table.js';
import { isTag } from './records/tags.js';
const inDoubt = (file, options, found, choices) => new SegEvalError({
    file,
    message: `${found} Set \`${formatSetting(options)}\` to ${choices.map((name) => `\`${name}\``).join(' or ')}.`,
});
export async function detectContainer(file, text, options) {
    const { format } = options;
    const extension = /\.(\w+)(\.gz)?$/.exec(file.toLowerCase())?.[1];
    if (extension === 'json')
        return 'json';
    if (extension === 'jsonl' || extension === 'ndjson')
        return 'json-lines';
    const isTable = extension === 'csv' || extension === 'tsv';
    if (isLayout(format) && extension !== 'csv')
        return format;
    const head = text.slice(0, 1 << 20);
    const layout = format === undefined && extension !== 'csv' && LAYOUT_NAMES.find((name) => LAYOUTS[name].signature?.test(head));
    if (layout)
        return layout;
    // In a table without a header, the first column could be ids or the first mass.
    if (isTable)
        return /^[\d\s]+$/.test(text) && !text.includes('\t') ? 'value-lines' : 'table';
    if (/^\s*(\{\s*["}]|\[\s*[\d[\]{"-])/.test(text))
        return 'json';
    if (format === undefined && /^1\t[^\t\n]*(\t[^\t\n]*){8}$/m.test(text)) {
        throw inDoubt(file, options, 'Is CoNLL-U without discourse segments.', ['ud-tokens', 'ud-sentences', 'disrpt']);
    }
    if (!/[^\d\s,;.-]/.test(text))
        return 'value-lines';
    const { hasKnownHeader } = await import('./containers/table.js');
    if (hasKnownHeader(text))
        return 'table';
    if (isRecordFormat(format))
        return 'value-lines';
    throw inDoubt(file, options, 'Is text with no sign of how its segments are marked.', ['words', 'paragraphs', 'choi']);
}
function kindOf(items) {
    const [first] = items;
    const isFlag = (item) => flagOf(item) !== undefined && (!Array.isArray(item) || typeof item[0] === 'string');
    if (items.every(isFlag))
        return items.every((item) => numberOf(item) === 1) ? 'ones' : 'flags';
    if (!Number.isNaN(numberOf(first)))
        return 'numbers';
    if (typeof first === 'string')
        return items.every(isTag) ? 'tags' : 'strings';
    return items.every((item) => !Number.isNaN(spanOf(item)[1])) ? 'pairs' : 'lists';
}
/** The commonest kind, so that one bad record is reported as such and does not sway the reading of the rest. */
function commonestKind(lists) {
    const counts = new Map();
    for (const kind of lists.map(kindOf))
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
    // Lists of ones fit masses and flags alike, so they decide nothing.
    counts.delete('ones');
    return ([...counts].sort((a, b) => b[1] - a[1] || Number(b[0] === 'numbers') - Number(a[0] === 'numbers'))[0]?.[0] ?? 'ones');
}
/** Fewer documents than this could all start or end with a 1 by chance. */
const ENOUGH_TO_SHOW_EDGES = 20;
function flagsFormat(lists, texts) {
    if (lists.every((items, at) => Array.isArray(texts[at]) && texts[at].length === items.length + 1))
        return 'gaps';
    const allStart = lists.every((items) => flagOf(items[0]));
    const allEnd = lists.every((items) => flagOf(items.at(-1)));
    return lists.length < ENOUGH_TO_SHOW_EDGES || allStart === allEnd ? undefined : allStart ? 'starts' : 'ends';
}
function looksLikePositions(lists) {
    const counting = lists.filter((items) => items.every((item, at) => [0, 1].includes(numberOf(item) - (at === 0 ? 0 : numberOf(items[at - 1])))));
    const repeats = counting.some((items) => new Set(items).size < items.length);
    return repeats && counting.length >= 0.9 * lists.length;
}
/** Inclusive spans, read as half-open ones, leave a hole of one unit after each. */
const looksInclusive = (lists) => lists.some((items) => items.length > 1) &&
    lists.every((items) => items.every((item, at) => at === 0 || spanOf(item)[0] === spanOf(items[at - 1])[1] + 1));
/** Decides the format from the key's name or from all its values, or names the setting that would. */
export function detectFormat({ file, key, values, texts }, options) {
    const { stem, format: named } = meaningOf(key ?? '');
    const doubt = (found, ...choices) => inDoubt(file, options, found, choices);
    if (isRecordFormat(options.format)) {
        if (options.sharedFormat && [named, options.format].sort().join() === 'ends,starts') {
            throw doubt(`Has a key that says ${named}, while \`format\` says ${options.format}.`, 'ends', 'starts');
        }
        return options.format;
    }
    if (named)
        return named;
    if (stem === 'boundaries') {
        const found = 'Has `boundaries`, which may count the units before each boundary, index the last unit, or be flags.';
        throw doubt(found, 'offsets', 'last-units', 'gaps', 'ends', 'starts');
    }
    const all = values.map((value) => itemsOf(value, { spelled: typeof value === 'string' }) ?? []);
    const lists = all.filter((items) => items.length > 0);
    // Every record is then faulty in any format, and its own error says more than one about formats.
    if (lists.length === 0)
        return 'masses';
    const kind = commonestKind(lists);
    const isSegments = stem === 'segments';
    if (isSegments && (kind === 'numbers' || kind === 'ones'))
        return 'masses';
    if (isSegments && (kind === 'strings' || kind === 'tags'))
        return 'chunks';
    switch (kind) {
        case 'ones':
        case 'flags': {
            const format = flagsFormat(lists, texts.filter((_, at) => all[at].length > 0));
            if (format)
                return format;
            const found = 'Holds flags, which may mark the gaps between units, the last unit of each segment or the first.';
            throw doubt(found, 'gaps', 'ends', 'starts', ...(kind === 'ones' ? ['masses'] : ['positions']));
        }
        case 'numbers':
            if (!stem.startsWith('label') && !looksLikePositions(lists))
                return 'masses';
            throw doubt("Holds numbers that may be each unit's segment label or each segment's length.", 'positions', 'masses');
        case 'tags':
            return 'tags';
        case 'strings':
            throw doubt("Holds strings that may be each unit's segment label or each segment's text.", 'positions', 'chunks');
        case 'pairs':
            if (!looksInclusive(lists))
                return 'spans';
            throw doubt('Holds spans whose ends may or may not belong to them.', 'inclusive-spans', 'spans');
        case 'lists':
            if (lists.some((items) => items.some((item) => Array.isArray(item) && item.length === 0)))
                return 'sets';
            throw doubt('Holds lists of lists or objects in no evident format.', ...RECORD_FORMAT_NAMES);
    }
}
