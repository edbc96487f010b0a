import { lossOf, METRICS } from '../metrics/registry.js';
import { scoreDocuments } from '../scoring/columns.js';
import { mean } from '../support/lists.js';
export const corpusOf = ({ gold, runs, options }, baseline, showText) => ({
    documents: gold.documents,
    slices: gold.slices,
    runs: runs.map(({ predictions }) => predictions),
    baseline,
    options,
    showText,
});
export const textOf = ({ documents, runs }, row) => documents[row].text ?? runs[0][row].text;
export const lacksText = (corpus) => corpus.showText &&
    corpus.documents.every(({ references }, row) => !textOf(corpus, row) && !references[0].titles && !corpus.runs[0][row].titles);
/** The metric to go by where no comparison leads to one. */
export const usualMetric = ({ metrics }) => metrics.find((id) => id === 'b') ?? metrics.find((id) => METRICS[id].gated) ?? metrics[0];
export const sidesOf = (corpus, row, { run, baselineRun, annotator }) => ({
    document: corpus.documents[row],
    gold: corpus.documents[row].references[annotator],
    baseline: corpus.baseline[baselineRun]?.[row],
    predicted: corpus.runs[run][row],
    text: corpus.showText ? textOf(corpus, row) : undefined,
});
const indexOfLeast = (values) => values.reduce((best, value, at) => (value < values[best] || Number.isNaN(values[best]) ? at : best), 0);
/** The run whose score is nearest the mean, which is what the gate judged. */
export function typicalRun(scores) {
    const middle = mean(scores);
    return indexOfLeast(scores.map((score) => Math.abs(score - middle)));
}
const scoreOf = (references, side, id, options) => scoreDocuments([{ references }], [side], [METRICS[id]], options)[0].scores[0];
/** The annotator against whom a document lost most; without a baseline, against whom it is worst. */
export function harshestAnnotator(corpus, row, id, runs) {
    const { references } = corpus.documents[row];
    if (references.length === 1)
        return 0;
    const gains = references.map((reference) => {
        const [before, now] = [corpus.baseline[runs.baselineRun]?.[row] ?? reference, corpus.runs[runs.run][row]].map((side) => scoreOf([reference], side, id, corpus.options));
        return -lossOf(METRICS[id], before, now);
    });
    return indexOfLeast(gains);
}
/** What best shows how a document's score came about. */
export function choiceFor(corpus, row, id) {
    const { references } = corpus.documents[row];
    const [run, baselineRun] = [corpus.runs, corpus.baseline].map((runs) => runs.length > 1 ? typicalRun(runs.map((each) => scoreOf(references, each[row], id, corpus.options))) : 0);
    return { run, baselineRun, annotator: harshestAnnotator(corpus, row, id, { run, baselineRun }) };
}
