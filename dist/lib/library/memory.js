import { groupGold } from '../core/corpus.js';
import { SegEvalError } from '../core/errors.js';
import { assembleCorpus, recordPart, shapeHints } from '../formats/assemble.js';
import { sheetOfValue } from '../formats/containers/json-shapes.js';
import { baselineFromPredictions } from '../gate/baseline.js';
import { documentScores } from '../gate/document-scores.js';
import { judge, requireSomethingToGate } from '../gate/judge.js';
import { withStatus } from '../gate/status.js';
import { measureAgreement } from '../metrics/agreement.js';
import { pairAndScore } from '../pipeline/score.js';
import { gateOptions, readOptions } from '../settings/options.js';
import { suiteSchema } from '../settings/schema.js';
import { suiteSettings } from '../settings/validate.js';
import { invalid } from './pair.js';
import { layerOf } from './settings.js';
const FILE_SETTINGS = ['gold', 'predicted', 'baseline', 'baseline-ref', 'charset'];
const SETTINGS = Object.keys(suiteSchema.shape).filter((name) => !FILE_SETTINGS.includes(name));
function corpusOf(name, documents, options) {
    if (typeof documents !== 'object' || documents === null) {
        throw invalid(name, documents, 'a list or an object of documents. For files, use `score`, `check` or `readCorpus`');
    }
    const sheet = sheetOfValue(documents instanceof Map ? Object.fromEntries(documents) : documents, shapeHints(name, options));
    if (sheet.records.length === 0)
        throw new SegEvalError(`\`${name}\` holds no documents.`);
    return assembleCorpus([{ ...recordPart(sheet, name, 'document', options), borrowed: true }], options);
}
/** Scores documents held in memory. */
export function evaluate(options) {
    const settings = suiteSettings(layerOf(options, SETTINGS, ['gold', 'predicted', 'baseline', 'perDocument']));
    const onInvalid = settings['on-invalid'];
    const gold = groupGold(corpusOf('gold', options.gold, readOptions(settings, 'gold')));
    const corpus = corpusOf('predicted', options.predicted, readOptions(settings, 'predicted'));
    const evaluation = pairAndScore(gold, corpus, { ...settings, name: 'default' });
    if (options.baseline !== undefined || settings.limits.length > 0)
        requireSomethingToGate(evaluation);
    const earlier = options.baseline !== undefined && corpusOf('baseline', options.baseline, readOptions(settings, 'predicted'));
    const { result, compared } = earlier
        ? judge(evaluation, baselineFromPredictions({ corpus: earlier, goldThen: undefined, onInvalid }, gold), 'given by the caller')
        : { result: evaluation.result, compared: undefined };
    return { ...withStatus(result), ...(options.perDocument && { documents: documentScores(evaluation, compared) }) };
}
/** Agreement between annotators, over all of them and for each pair. */
export function agreement(options) {
    const settings = suiteSettings(layerOf(options, ['near-miss', 'format', 'gold-field', 'id-field'], ['gold', 'metric']));
    const { metric = 'b' } = options;
    if (metric !== 'b' && metric !== 's')
        throw invalid('metric', metric, 'b or s');
    return measureAgreement(groupGold(corpusOf('gold', options.gold, readOptions(settings, 'gold'))), metric, gateOptions(settings));
}
