import { lengthOf } from '../../../model/segmentation.js';
import { countUnits, runningText } from '../../../model/text.js';
import { clockText, gridLength } from '../../../model/times.js';
import { joinChunks, textAtStarts } from './sections.js';
/** How far offsets or spans go. */
export const reachOf = (decoded) => 'offsets' in decoded
    ? (decoded.offsets.at(-1) ?? 0)
    : decoded.spans.reduce((most, [, end]) => Math.max(most, end), 0);
const NO_LENGTH = 'lists its boundaries but not its length. Add a `length` field or its `text`.';
/** What a document consists of, by its own account. Its text, where it has one, sets its length. */
export function extentOf(decoded, placing) {
    const { text, length, duration, timeStep, unit } = placing;
    if ('ends' in decoded && !text)
        return { length: lengthOf(decoded), text: decoded.text };
    if ('times' in decoded && !('ends' in decoded)) {
        const known = duration ?? decoded.duration;
        return { length: gridLength(known, timeStep), duration: known };
    }
    if (text)
        return { length: countUnits(text), text };
    if ('pieces' in decoded && decoded.starts)
        return extentOf(decoded, {
            ...placing,
            text: runningText(textAtStarts(decoded.pieces, decoded.starts), unit ?? 'character'),
        });
    if ('pieces' in decoded) {
        const joined = joinChunks(decoded.pieces, unit ?? 'character');
        return { length: lengthOf(joined), text: joined.text };
    }
    if (length !== undefined)
        return { length };
    return 'spans' in decoded && decoded.spans.length > 0 ? { length: reachOf(decoded) } : NO_LENGTH;
}
/** The same for gold, whose times must lie within it. */
export function extentOfGold(decoded, placing) {
    const extent = extentOf(decoded, placing);
    if (typeof extent === 'string' || extent.duration === undefined)
        return extent;
    const last = ('times' in decoded && decoded.times?.at(-1)) || 0;
    return last > extent.duration
        ? `has a time of ${clockText(last)}, past its end at ${clockText(extent.duration)}. Give both in seconds.`
        : extent;
}
