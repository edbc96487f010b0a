import { compare as compareRuns } from '../compare/changes.js';
import { scoredRunsOf, testSetOf } from '../compare/test-set.js';
import { verdictsOf } from '../gate/verdicts.js';
import type { MetricId } from '../metrics/registry.js';
import { documentNoun } from '../report/document-blocks.js';
import { jsonText, withoutCommands } from '../report/log-text.js';
import { renderBlocks } from '../report/markdown.js';
import type { Block } from '../report/outline-blocks.js';
import { labelOf, SPREAD_NOTE, withSpread } from '../report/scores.js';
import { deltaText } from '../result/numbers.js';
import type { MetricResult } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import { loadSystems } from '../run/load-systems.js';
import { withScoreIntervals } from '../run/score.js';
import { onlySuite, planRun } from '../run/setup/suites.js';
import { counted, quote } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { print, printBlocks, progressOnStderr } from './output.js';

type SystemScore = Pick<MetricResult, 'value' | 'valueInterval' | 'spread' | 'average' | 'delta' | 'interval'> & {
  significant: boolean | null;
};

interface SystemResult {
  name: string;
  notices: string[];
  metrics: Record<string, SystemScore>;
}

function cellOf(id: MetricId, { value, spread, delta, interval, significant }: SystemScore): string {
  const range = interval ? `, ${interval.map((end) => deltaText(id, end)).join(' to ')}` : '';
  const change = delta === null ? '' : ` (${deltaText(id, delta)}${range})${significant ? ' †' : ''}`;
  return withSpread(value, spread, id) + change;
}

export async function compare({ workspace, settings, flags, operands }: Invocation): Promise<number> {
  const suite = onlySuite(await planRun(workspace, { ...settings, predicted: operands[0] }));
  const loaded = await loadSystems(workspace, suite, operands, progressOnStderr());
  const [first] = loaded;
  const testSet = testSetOf(first.evaluation);
  const baseline = scoredRunsOf(testSet, first.evaluation);
  const systems = loaded.map((system): SystemResult => {
    const comparison = compareRuns(testSet, baseline, scoredRunsOf(testSet, system.evaluation), 'both');
    const changes = system === first ? {} : verdictsOf(comparison, system.rules, false).metrics;
    const metrics = metricsOf(withScoreIntervals(system)).map(([id, own]): [string, SystemScore] => {
      const { value, valueInterval, spread, average } = own;
      const { delta = null, interval = null } = changes[id] ?? {};
      const significant = interval && interval[0] * interval[1] > 0;
      return [id, { value, valueInterval, spread, average, delta, interval, significant }];
    });
    return { name: system.name, notices: system.result.notices, metrics: Object.fromEntries(metrics) };
  });
  const { documentCount } = first.result;
  const hasRuns = loaded.some(({ reading }) => reading.runs.length > 1);
  const blocks: Block[] = [
    {
      kind: 'notices',
      items: systems.flatMap(({ name, notices }) => notices.map((notice) => `In ${quote(name)}: ${notice}`)),
    },
    {
      kind: 'table',
      header: ['Metric', ...systems.map(({ name }) => quote(name))],
      rows: first.rules.metrics.map((id) => [labelOf(id), ...systems.map(({ metrics }) => cellOf(id, metrics[id]))]),
      numeric: [],
    },
    {
      kind: 'footer',
      text: `${counted(documentCount, documentNoun(first.result))}. The brackets hold the change from ${quote(first.name)} and its paired 95% interval. † marks an interval that excludes zero.${hasRuns ? ` ${SPREAD_NOTE}` : ''}`,
    },
  ];
  if (flags.json) print(jsonText({ documentCount, settings: first.result.settings, systems }, 2));
  else if (flags.markdown) print(withoutCommands(renderBlocks(blocks)));
  else await printBlocks(blocks);
  return 0;
}
