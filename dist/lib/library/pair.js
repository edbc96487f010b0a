import { extentOfGold, reachOf } from '../input/assemble/placing/extent.js';
import { place } from '../input/assemble/placing/place.js';
import { decodeValue, unitsAmong } from '../input/decode/encodings/decode.js';
import { isObject } from '../input/decode/encodings/items.js';
import { isRecordFormat, RECORD_FORMAT_NAMES, RECORD_FORMATS, } from '../input/decode/encodings/registry.js';
import { originOf } from '../input/decode/encodings/spans.js';
import { DEFAULT_OPTIONS, WINDOW_RULES } from '../metrics/options.js';
import { SegEvalError } from '../model/errors.js';
import { lengthOf } from '../model/segmentation.js';
import { holdsAll, milliseconds } from '../model/times.js';
import { describe, quote } from '../support/wording.js';
export const PAIR_KEYS = [
    'gold',
    'predicted',
    'format',
    'length',
    'window',
    'nearMiss',
    'countEdge',
    'duration',
    'collar',
    'timeStep',
];
export const invalid = (name, value, accepts) => new SegEvalError(`\`${name}\` is ${describe(value)}. It must be ${accepts}.`);
/** Checked by hand, since a schema would cost several times what a metric does. */
export function requireKeys(argument, keys) {
    if (!isObject(argument))
        throw invalid('The argument', argument, `an object with the keys ${keys.join(', ')}`);
    for (const key in argument) {
        if (!keys.includes(key))
            throw new SegEvalError(`Unknown option ${quote(key)}. The options are ${keys.join(', ')}.`);
    }
}
function sound(name, outcome) {
    if (typeof outcome === 'string')
        throw new SegEvalError(`\`${name}\` ${outcome}`);
    return outcome;
}
function decodeArgument(name, value, format, isUnit) {
    if (!isRecordFormat(format))
        throw invalid('format', format, `one of ${RECORD_FORMAT_NAMES.join(', ')}`);
    // As masses, NLTK's "0100" would be one segment of a hundred units.
    const isText = typeof value === 'string' && RECORD_FORMATS[format].spelled === true;
    if (!isText && !Array.isArray(value))
        throw invalid(name, value, "a list, or a string with a format such as 'gaps'");
    const conventions = format === 'inclusive-spans' ? { origin: originOf([value]) } : undefined;
    return sound(name, decodeValue(value, RECORD_FORMATS[format], conventions, isUnit));
}
const paddingOf = (value, format) => isRecordFormat(format) ? unitsAmong(value, RECORD_FORMATS[format]) : undefined;
function checkedExtent(decoded, placing, format) {
    const { length } = placing;
    if (length === undefined ? 'offsets' in decoded : !(Number.isInteger(length) && length > 0))
        throw invalid('length', length, `given with ${format}, as a whole number of 1 or more`);
    return sound('gold', extentOfGold(decoded, placing));
}
/** One value by itself. */
export function checkValue(value, format, length) {
    const decoded = decodeArgument('value', value, format, paddingOf(value, format));
    const placing = { countsUnits: true, timeStep: DEFAULT_OPTIONS.timeStep, mayOverlap: false, length };
    return sound('value', place(decoded, checkedExtent(decoded, placing, format), placing));
}
function secondsIn(name, seconds, least) {
    if (seconds === undefined)
        return undefined;
    if (!(Number.isFinite(seconds) && seconds >= least))
        throw invalid(name, seconds, `${least} seconds or more`);
    return milliseconds(seconds);
}
const durationOf = (gold, { duration }) => gold.duration ?? (duration !== undefined && holdsAll(duration, gold) ? duration : undefined);
export function checkPair(pair, keys = PAIR_KEYS) {
    requireKeys(pair, keys);
    const { format = 'masses', length, window = DEFAULT_OPTIONS.window } = pair;
    const { nearMiss = DEFAULT_OPTIONS.nearMiss, countEdge = DEFAULT_OPTIONS.countEdge } = pair;
    if (typeof window === 'number' ? !(Number.isInteger(window) && window > 0) : !WINDOW_RULES.includes(window)) {
        throw invalid('window', window, `${WINDOW_RULES.join(', ')} or a whole number of 1 or more`);
    }
    if (!(Number.isInteger(nearMiss) && nearMiss >= 0))
        throw invalid('nearMiss', nearMiss, 'a whole number of 0 or more');
    if (typeof countEdge !== 'boolean')
        throw invalid('countEdge', countEdge, 'true or false');
    const collar = secondsIn('collar', pair.collar, 0) ?? DEFAULT_OPTIONS.collar;
    const timeStep = secondsIn('timeStep', pair.timeStep, 0.001) ?? DEFAULT_OPTIONS.timeStep;
    const isUnit = paddingOf(pair.gold, format);
    const ofGold = decodeArgument('gold', pair.gold, format, isUnit);
    const own = decodeArgument('predicted', pair.predicted, format, isUnit);
    const duration = secondsIn('duration', pair.duration, 0) ??
        (format === 'times' ? durationOf(ofGold, own) : undefined);
    const placing = { countsUnits: true, timeStep, mayOverlap: false, length, duration };
    const extent = checkedExtent(ofGold, placing, format);
    if ('ends' in own && lengthOf(own) !== extent.length)
        throw new SegEvalError(`\`gold\` has ${extent.length} units and \`predicted\` has ${lengthOf(own)}. Both must cover the same units.`);
    const gold = sound('gold', place(ofGold, extent, placing));
    const predicted = sound('predicted', place(own, extent, placing));
    return { gold, predicted, window, nearMiss, countEdge, collar, timeStep };
}
export function checkRetrieval(retrieval) {
    requireKeys(retrieval, ['passages', 'chunks']);
    const [passages, chunks] = ['passages', 'chunks'].map((name) => decodeArgument(name, retrieval[name], 'spans'));
    const ends = [Math.max(reachOf(passages), reachOf(chunks))];
    const gold = { ends, passages: { spans: passages.spans, cores: passages.spans, share: 1 } };
    return { ...DEFAULT_OPTIONS, gold, predicted: { ends, chunks: chunks.spans } };
}
