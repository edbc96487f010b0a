import { METRICS } from '../metrics/registry.js';
import { SegEvalError } from '../model/errors.js';
import { jsonText } from '../report/log-text.js';
import { scoreText } from '../result/numbers.js';
import { readAlone } from '../run/load.js';
import { layerSettings, notSet, onlySuite } from '../run/setup/suites.js';
import { type Coefficients, measureAgreement } from '../scoring/agreement.js';
import { aloneOptions, evaluationOptions } from '../settings/to-options.js';
import { counted, describeSetting } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { print, printBlocks } from './output.js';

const cells = ({ actual, pi, kappa, bias }: Coefficients): string[] => [actual, pi, kappa, bias].map(scoreText);

export async function agreement({ workspace, settings, flags }: Invocation): Promise<number> {
  const { metric = 'b' } = flags;
  if (metric !== 'b' && metric !== 's')
    throw new SegEvalError(`\`--metric\` is ${describeSetting(metric)}. It must be b or s.`);
  const suite = onlySuite(await layerSettings(workspace, settings));
  if (!suite.gold) throw notSet('gold');
  const { gold, notices } = await readAlone(workspace, suite.gold, suite, aloneOptions(suite, suite['gold-field']));
  const result = measureAgreement(gold, metric, evaluationOptions(suite, gold));
  if (flags.json) {
    print(jsonText({ ...result, notices }, 2));
    return 0;
  }
  const scope = `${counted(result.annotators.length, 'annotator')} on ${counted(result.documentCount, 'document')}`;
  await printBlocks([
    { kind: 'heading', text: `Agreement by ${METRICS[metric].label} of ${scope}` },
    { kind: 'notices', items: notices },
    {
      kind: 'table',
      header: ['Annotators', 'actual', 'pi', 'kappa', 'bias'],
      rows: [['all', ...cells(result)], ...result.pairs.map((pair) => [pair.annotators.join(' and '), ...cells(pair)])],
      numeric: [1, 2, 3, 4],
    },
  ]);
  return 0;
}
