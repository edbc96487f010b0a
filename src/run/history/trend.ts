import { headerOf, recordedBasis, recordedScores } from '../../baseline/file.js';
import { storedOf } from '../../baseline/stored.js';
import { unlessBadInput } from '../../model/errors.js';
import type { HistoryPoint } from '../../report/history.js';
import type { Source } from '../../sources/source.js';
import type { Check } from '../check/against.js';
import type { Host } from '../host.js';
import { bytesOf, type LoadedSuite, loadSuite } from '../load.js';
import { baselinePathsOf, type PlannedSuite } from '../setup/suites.js';
import { readHistory } from './baseline-file.js';
import { type PredictionsVersion, versionsOfPredictions } from './versions.js';

const MOST_POINTS = 50;

/** Scores each version against the gold of its time, or today's where that was not committed. */
export async function scoreVersions(workspace: Source, versions: PredictionsVersion[]): Promise<HistoryPoint[]> {
  const points: HistoryPoint[] = [];
  for (const { commit, date, subject, files, reader } of versions) {
    const find: Source['find'] = async (pattern) =>
      reader.predicted.includes(pattern) || (await files.has(pattern)) ? files.find(pattern) : workspace.find(pattern);
    const loaded = await unlessBadInput(loadSuite({ find }, reader));
    if (!loaded) continue;
    const text = headerOf(storedOf(loaded.reading.gold, loaded.reading.runs), loaded.result);
    points.push({ commit, date, subject, scores: recordedScores(text) ?? {}, basis: recordedBasis(text) });
  }
  return points;
}

/** The baseline's scores over time, for a report. Unchanged predictions are worth no download. */
export async function trendOf(
  host: Host,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  check: Check,
): Promise<HistoryPoint[]> {
  const { source, judgement } = check;
  if (source?.origin === 'baseline-file') return readHistory(host.workspace, baselinePathsOf(suite)[0], MOST_POINTS);
  if (source?.origin !== 'committed-predictions' || !source.commit || !judgement) return [];
  const mayFetch = [...judgement.comparison.movements.values()].some(({ worse, better }) => worse.length + better > 0);
  const request = { tip: source.tip ?? source.commit, bytes: bytesOf(loaded.files), mayFetch };
  // A chart is no reason to lose the verdict.
  const versions = await versionsOfPredictions(host, source.reader, request).catch(() => []);
  return scoreVersions(host.workspace, versions ?? []);
}
