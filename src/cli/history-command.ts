import { SegEvalError } from '../model/errors.js';
import { type HistoryPoint, historyTables } from '../report/history-tables.js';
import { jsonText } from '../report/log-text.js';
import { requireHistory } from '../run/history/baseline-file.js';
import { committedVersions } from '../run/history/committed-versions.js';
import { scoreOnOwnGold } from '../run/history/own-gold.js';
import { type Host, isCommitted } from '../run/host.js';
import { findAll } from '../run/load.js';
import { localHost } from '../run/local-host.js';
import { baselinePathsOf, layerSettings, onlySuite, type PlannedSuite, planRun } from '../run/setup/suites.js';
import { total } from '../support/lists.js';
import type { Invocation } from './arguments.js';
import { print, printBlocks } from './output.js';

async function ofPredictions(host: Host, suite: PlannedSuite): Promise<HistoryPoint[]> {
  const tip = await host.headCommit(suite.predicted[0]);
  const bytes = total((await findAll(host.workspace, [...suite.gold, ...suite.predicted])).map(({ size }) => size));
  const versions = tip && (await committedVersions(host, suite, { tip, bytes }));
  const points = await scoreOnOwnGold(host.workspace, versions ?? []);
  if (points.length > 0) return points;
  const message = versions
    ? 'Has no committed version that can be scored. `seg-eval score` says why.'
    : 'Has versions that this clone cannot fetch. Check that `origin` can be reached.';
  throw new SegEvalError({ file: suite.predicted[0], message });
}

export async function history({ workspace, settings, flags }: Invocation): Promise<number> {
  const host = localHost(workspace);
  const suite = onlySuite(await layerSettings(workspace, settings));
  const [file] = baselinePathsOf(suite);
  const predicted = suite.baseline || (await isCommitted(host, [file])) ? undefined : suite.predicted;
  const arePredictions = predicted !== undefined && (await isCommitted(host, predicted));
  const points = arePredictions
    ? await ofPredictions(host, onlySuite(await planRun(workspace, settings)))
    : requireHistory(workspace, file);
  if (flags.json) print(jsonText({ baseline: arePredictions ? predicted[0] : file, history: points }, 2));
  else await printBlocks(historyTables(points));
  return 0;
}
