import { describe } from '../../core/words.js';
import { itemsOf } from './items.js';
/** `copy` keeps the value as it is, for a caller that still needs it. */
export function decodeValue(value, format, context, copy) {
    const items = itemsOf(value, format);
    if (items)
        return format.decode(copy ? items.slice() : items, context);
    const remedy = typeof value === 'number' ? 'Write it as a list, or in quotation marks.' : 'Give it a list.';
    return `has ${describe(value)} where its segmentation should be. ${remedy}`;
}
