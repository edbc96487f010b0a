export const shortened = (text, most = 200) => (text.length > most ? `${text.slice(0, most)}…` : text);
export const quote = (text) => JSON.stringify(shortened(text));
/** A stretch of the corpus, as opposed to a name such as an id, a key or a path. */
export const quoteCorpus = (text) => quote(text);
export function quoteAll(texts, most = 10) {
    const all = [...texts];
    return all.slice(0, most).map(quote).join(', ') + (all.length > most ? ` and ${all.length - most} more` : '');
}
/** Names a value without walking into it, since it may be huge or deeply nested. */
export function describe(value) {
    if (typeof value === 'string')
        return quoteCorpus(shortened(value, 40));
    if (typeof value === 'number' || typeof value === 'boolean' || value === null)
        return String(value);
    if (value === undefined)
        return 'nothing';
    return Array.isArray(value) ? 'a list' : 'an object';
}
// Not toLocaleString, whose first call loads locale data for longer than a small run takes.
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
export const counted = (count, noun, plural = `${noun}s`) => `${grouped(count)} ${count === 1 ? noun : plural}`;
