import { compare as compareRuns } from '../compare/changes.js';
import { scoredRunsOf, testSetOf } from '../compare/test-set.js';
import { verdictsOf } from '../gate/verdicts.js';
import { SegEvalError } from '../model/errors.js';
import type { Block } from '../report/blocks.js';
import { jsonText, withoutCommands } from '../report/log-text.js';
import { renderBlocks } from '../report/markdown.js';
import { labelOf, withSpread } from '../report/scores.js';
import { changeText } from '../result/numbers.js';
import type { MetricResult } from '../result/schema.js';
import { metricsOf } from '../result/status.js';
import { loadSuite } from '../run/load.js';
import { onlySuite, planRun } from '../run/setup/suites.js';
import { counted, quote } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { print, printBlocks, progressOnStderr } from './output.js';

type SystemScore = Pick<MetricResult, 'value' | 'spread' | 'average' | 'delta' | 'interval'> & {
  significant: boolean | null;
};

interface System {
  name: string;
  notices: string[];
  metrics: Record<string, SystemScore>;
}

function cellOf({ value, spread, delta, interval, significant }: SystemScore): string {
  const range = interval ? `, ${interval.map(changeText).join(' to ')}` : '';
  return (
    withSpread(value, spread) + (delta === null ? '' : ` (${changeText(delta)}${range})${significant ? ' †' : ''}`)
  );
}

export async function compare({ workspace, settings, flags, operands }: Invocation): Promise<number> {
  if (operands.length < 2)
    throw new SegEvalError('`compare` needs two or more systems, each a file, a folder or a glob in quotation marks.');
  const suite = onlySuite(await planRun(workspace, { ...settings, predicted: operands[0] }));
  const first = await loadSuite(workspace, suite, progressOnStderr());
  const testSet = testSetOf(first.evaluation);
  const systems: System[] = [];
  for (const [at, name] of operands.entries()) {
    const { evaluation, rules, result } =
      at === 0 ? first : await loadSuite(workspace, { ...suite, predicted: [name] });
    const { documents } = evaluation.gold;
    if (
      documents.length !== first.reading.gold.documents.length ||
      documents.some(
        ({ id, length }, row) =>
          id !== first.reading.gold.documents[row].id || length !== first.reading.gold.documents[row].length,
      )
    )
      throw new SegEvalError({
        file: name,
        message: `Gives gold other ids or durations than ${quote(operands[0])} does. Set \`id-field\`, or give gold its \`duration\`.`,
      });
    const changes =
      at === 0
        ? {}
        : verdictsOf(
            compareRuns(testSet, scoredRunsOf(testSet, first.evaluation), scoredRunsOf(testSet, evaluation)),
            rules,
            false,
          ).metrics;
    const metrics = metricsOf(result).map(([id, { value, spread, average }]): [string, SystemScore] => {
      const { delta = null, interval = null } = changes[id] ?? {};
      return [id, { value, spread, average, delta, interval, significant: interval && interval[0] * interval[1] > 0 }];
    });
    systems.push({ name, notices: result.notices, metrics: Object.fromEntries(metrics) });
  }
  const { documentCount } = first.result;
  const blocks: Block[] = [
    {
      kind: 'notices',
      items: systems.flatMap(({ name, notices }) => notices.map((notice) => `In ${quote(name)}: ${notice}`)),
    },
    {
      kind: 'table',
      header: ['Metric', ...operands.map(quote)],
      rows: first.rules.metrics.map((id) => [labelOf(id), ...systems.map(({ metrics }) => cellOf(metrics[id]))]),
      numeric: [],
    },
    {
      kind: 'footer',
      text: `${counted(documentCount, 'document')}. In brackets, the change from ${quote(operands[0])} and its paired 95% interval; † where that excludes zero.`,
    },
  ];
  if (flags.json) print(jsonText({ documentCount, settings: first.result.settings, systems }, 2));
  else if (flags.markdown) print(withoutCommands(renderBlocks(blocks)));
  else await printBlocks(blocks);
  return 0;
}
