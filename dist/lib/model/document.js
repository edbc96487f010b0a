/** The id under which a document's predictions are found and kept. */
export const predictionId = ({ id, source }) => source ?? id;
export function normalizeId(id) {
    // Looking first is quicker, since nothing below the combining marks changes.
    for (let at = 0; at < id.length; at++)
        if (id.charCodeAt(at) >= 0x300)
            return id.normalize();
    return id;
}
export const compareIds = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** What stands in for a prediction that cannot be used. It holds no passage, or failing would keep them all intact. */
export const unsegmented = ({ length, references }, invalid) => ({
    ends: [length],
    times: references[0].times && [],
    chunks: references[0].passages && [],
    invalid,
});
