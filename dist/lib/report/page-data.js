// What the page holds: segmentations and no scores. It computes those with the same code, which keeps the file small.
import { textOf } from '../analysis/sides.js';
import { lengthOf, sameSegmentation } from '../model/segmentation.js';
import { endsOfLetters, lettersOf } from './packed-masses.js';
function pack(side, showText) {
    const { types, times, titles, chunks, invalid, annotator, passages, isUnknown } = side;
    const masses = lettersOf(side.ends);
    if (!(types ?? times ?? chunks ?? invalid ?? annotator ?? passages ?? isUnknown))
        return masses;
    return {
        masses,
        types,
        times,
        titles: showText ? titles : undefined,
        chunks,
        invalid,
        annotator,
        passages,
        isUnknown,
    };
}
function unpack(packed) {
    const { masses, ...rest } = typeof packed === 'string' ? { masses: packed } : packed;
    return { ...rest, ends: endsOfLetters(masses) };
}
/** The baseline's run is the same as the first new one. */
const SAME = 1;
const UNCOMPARED = 0;
export function packDocument(corpus, row, has) {
    const { showText } = corpus;
    const { id, references, duration, source, question } = corpus.documents[row];
    const slice = corpus.slices?.[row];
    const packEarlier = (side) => side ? (sameSegmentation(side, corpus.runs[0][row]) ? SAME : pack(side, showText)) : UNCOMPARED;
    const document = [
        id,
        references.map((reference) => pack(reference, showText)),
        has.runs ? corpus.runs.map((run) => pack(run[row], showText)) : [],
        has.runs ? corpus.baseline.map((run) => packEarlier(run[row])) : [],
    ];
    const text = showText && has.text ? textOf(corpus, row) : undefined;
    if ((text ?? slice ?? duration ?? source) !== undefined)
        document[4] = { text, slice, duration, source, question: showText ? question : undefined };
    return document;
}
export function unpackCorpus({ options, showText }, packed) {
    const [[, , firstRuns, firstBaseline, firstMore]] = packed;
    const documents = [];
    const now = firstRuns.map(() => []);
    const before = firstBaseline.map(() => []);
    const firstRows = new Map();
    packed.forEach(([id, gold, runs, baseline, more], row) => {
        if (runs.length > 0)
            firstRows.set(more?.source, row);
        const first = firstRows.get(more?.source) ?? row;
        const references = gold.map(unpack);
        documents.push({ id, references, length: lengthOf(references[0]), text: documents[first]?.text, ...more });
        now.forEach((run, at) => run.push(first < row ? run[first] : unpack(runs[at])));
        before.forEach((run, at) => {
            const side = baseline[at];
            run.push(first < row ? run[first] : side === SAME ? now[0][row] : side === UNCOMPARED ? undefined : unpack(side));
        });
    });
    return {
        documents: documents,
        slices: firstMore?.slice === undefined ? undefined : packed.map(([, , , , more]) => more?.slice ?? ''),
        runs: now.map((run) => run),
        baseline: before.map((run) => run),
        options,
        showText,
    };
}
