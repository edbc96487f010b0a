import { pairWithGold } from '../core/pairing.js';
import { evaluate } from '../gate/evaluation.js';
import { gateOptions, signatureOf } from '../settings/options.js';
export function pairAndScore(gold, corpus, settings) {
    const { predicted, outside, notices } = pairWithGold(gold, corpus, settings['on-invalid']);
    const evaluation = evaluate(settings.name, gold, predicted, gateOptions(settings));
    evaluation.result.notices.unshift(...gold.notices, ...corpus.notices, ...notices);
    evaluation.result.settings = signatureOf(settings);
    return { evaluation, outside };
}
