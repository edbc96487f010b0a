import { SourceTexts } from '../input/assemble/source-texts.js';
import { isObject } from '../input/decode/encodings/items.js';
import { sheetOfValue } from '../input/open/json-shapes.js';
import { Table } from '../input/open/table.js';
import { choice } from '../input/plan.js';
import { readGoldAlone, readSides } from '../input/read.js';
import { SegEvalError } from '../model/errors.js';
import { withStatus } from '../result/status.js';
import { judge, requireSomethingToGate } from '../run/check/judge.js';
import { outgrownFailures } from '../run/check/uncompared.js';
import { perDocument } from '../run/document-scores.js';
import { excusedBy } from '../run/load.js';
import { openPredictions } from '../run/lookup/open-baseline.js';
import { scoreReading } from '../run/score.js';
import { measureAgreement } from '../scoring/agreement.js';
import { aloneOptions, evaluationOptions, readOptions } from '../settings/options.js';
import { suiteSchema } from '../settings/schema.js';
import { suiteSettings } from '../settings/validate.js';
import { invalid } from './pair.js';
import { layerOf } from './settings.js';
const OWN = ['gold', 'predicted', 'baseline', 'text', 'vocabulary'];
const SETTINGS = Object.keys(suiteSchema.shape).filter((name) => ![...OWN, 'baseline-ref', 'charset'].includes(name));
const plainObject = (given) => (given instanceof Map ? Object.fromEntries(given) : given);
function inputOf(name, documents, options) {
    if (typeof documents !== 'object' || documents === null) {
        throw invalid(name, documents, 'a list or an object of documents. For files, use `score`, `check` or `readCorpus`');
    }
    const sheet = sheetOfValue(plainObject(documents), name, options);
    if (sheet.lines.length === 0)
        throw new SegEvalError(`\`${name}\` holds no documents.`);
    const table = new Table([
        { ...sheet, container: choice('JSON', 'given by the caller'), file: name, fileId: 'document' },
    ]);
    return { options, opened: { tables: [table], files: [{ path: name, id: 'document', isEmpty: false }] } };
}
function textsOf(given) {
    if (given === undefined)
        return undefined;
    const texts = plainObject(given);
    if (!isObject(texts) || Object.values(texts).some((text) => typeof text !== 'string'))
        throw invalid('text', given, 'an object of id to text');
    return new SourceTexts(Object.entries(texts).map(([id, content]) => ({ id, content: content })));
}
/** Scores documents held in memory. */
export function evaluate(options) {
    const layer = layerOf(options, SETTINGS, [...OWN, 'perDocument']);
    const { vocabulary, baseline } = options;
    if (vocabulary !== undefined && typeof vocabulary !== 'object')
        throw invalid('vocabulary', vocabulary, 'a list of words');
    const settings = suiteSettings({ ...layer, ...(vocabulary && { vocabulary: 'given by the caller' }) });
    const reading = readSides({
        gold: inputOf('gold', options.gold, readOptions(settings, 'gold')),
        predicted: inputOf('predicted', options.predicted, readOptions(settings, 'predicted')),
        texts: textsOf(options.text),
        vocabulary: vocabulary && new Set(vocabulary),
        excused: excusedBy(settings),
    });
    const scored = scoreReading(reading, { ...settings, name: 'default' });
    if (baseline !== undefined || settings.limits.length > 0)
        requireSomethingToGate(scored);
    const earlier = baseline === undefined
        ? undefined
        : openPredictions(inputOf('baseline', baseline, readOptions(settings, 'predicted')), settings, scored);
    const { result, judgement } = earlier
        ? judge(scored, earlier, 'given by the caller')
        : { ...scored, judgement: undefined };
    const failures = [...result.failures, ...(judgement ? outgrownFailures(judgement.baseline) : [])];
    return {
        ...withStatus({ ...result, failures }),
        ...(options.perDocument && { documents: perDocument(scored.evaluation, judgement?.comparison) }),
    };
}
/** Agreement between annotators, over all of them and for each pair. */
export function agreement(options) {
    const settings = suiteSettings(layerOf(options, ['near-miss', 'format', 'gold-field', 'id-field'], ['gold', 'metric']));
    const { metric = 'b' } = options;
    if (metric !== 'b' && metric !== 's')
        throw invalid('metric', metric, 'b or s');
    const { gold } = readGoldAlone(inputOf('gold', options.gold, aloneOptions(settings, settings['gold-field'])));
    return measureAgreement(gold, metric, evaluationOptions(settings, gold.task));
}
