import { fingerprintOfAll, storedOf } from '../../baseline/stored.js';
import { unlessBadInput } from '../../model/errors.js';
import type { HistoryPoint } from '../../report/history-tables.js';
import { metricsOf } from '../../result/status.js';
import type { Source } from '../../sources/source.js';
import { loadSuite } from '../load.js';
import type { CommittedVersion } from './committed-versions.js';

/** Scores each version against the gold of its time, or against today's where gold was not committed. */
export async function scoreOnOwnGold(workspace: Source, versions: CommittedVersion[]): Promise<HistoryPoint[]> {
  const points: HistoryPoint[] = [];
  for (const { commit, date, subject, files, reader } of versions) {
    const find: Source['find'] = async (pattern) =>
      reader.predicted.includes(pattern) || (await files.has(pattern)) ? files.find(pattern) : workspace.find(pattern);
    const loaded = await unlessBadInput(loadSuite({ find }, reader));
    if (!loaded) continue;
    const { result, reading } = loaded;
    const scores = metricsOf(result).flatMap(([id, { value }]) => (value === null ? [] : [[id, value] as const]));
    const basis = JSON.stringify([result.settings, String(fingerprintOfAll(storedOf(reading.gold, reading.runs)))]);
    points.push({ commit, date, subject, scores: Object.fromEntries(scores), basis });
  }
  return points;
}
