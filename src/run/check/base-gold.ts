// A change that edits gold is also measured on the gold of its base commit.

import { alignBaseline, type Baseline } from '../../baseline/align.js';
import { storedOf } from '../../baseline/stored.js';
import { dissolvedSlice, goldCoverage } from '../../compare/coverage.js';
import { type Predictions, scoreOn, testSetOf } from '../../compare/test-set.js';
import type { FoundBaseline } from '../../gate/facts.js';
import { compareWith, type Memory, type ScoredVersion } from '../../gate/memory.js';
import type { Gold, Prediction } from '../../model/document.js';
import { unlessBadInput } from '../../model/errors.js';
import { slicesOf } from '../../scoring/evaluation.js';
import { readOptions } from '../../settings/to-options.js';
import type { Commit } from '../../sources/commit.js';
import type { Source } from '../../sources/source.js';
import { memoize } from '../../support/memoize.js';
import { type LoadedSuite, readAlone } from '../load.js';
import { otherGoldAt } from '../lookup/find-baseline.js';
import type { PlannedSuite } from '../setup/suites.js';
import type { Candidate } from './measure.js';

/**
 * Reads gold at a commit, with the settings of that time in `reader`. Returns nothing if that gold is the same as
 * today's, is not there, or cannot be read.
 */
export async function editedGold(
  workspace: Source,
  commit: Commit,
  reader: PlannedSuite,
  loaded: LoadedSuite,
): Promise<Gold | undefined> {
  const files = await otherGoldAt(commit, reader, loaded);
  if (!files) return undefined;
  // Source texts that a step downloads are in no commit.
  const findText: Source['find'] = async (pattern) => ((await commit.has(pattern)) ? commit : workspace).find(pattern);
  const source: Source = { find: async (pattern) => (reader.gold.includes(pattern) ? files : findText(pattern)) };
  const read = await unlessBadInput(readAlone(source, reader.gold, reader, readOptions(reader, 'gold')));
  return read?.gold.task === loaded.reading.gold.task ? read.gold : undefined;
}

/** Moves predictions from today's gold onto the documents of an earlier one that have the same length. */
function movedOnto(then: Gold, { reading, evaluation }: LoadedSuite, predictions: Predictions): Baseline {
  const runs = predictions.map((run) => ({ ...reading.runs[0], predictions: run as Prediction[] }));
  const stored = storedOf(reading.gold, runs);
  const documents = stored.documents
    .filter((document) => document.runs.every(Boolean))
    .map((document) => ({ ...document, goldMasses: undefined }));
  // Today's predictions are in another order than that gold, so only their source texts are of use here.
  const { collection } = reading.runs[0].predictions[0];
  const blank = then.documents.map(({ length, file, line }) => ({ ends: [length], collection, file, line }));
  const today = { gold: then, runs: [{ ...reading.runs[0], predictions: blank }], ...evaluation.options };
  return alignBaseline({ ...stored, documents }, today);
}

/** Adds what the base commit's gold shows: the comparison on it, and the slices that it had. */
export function withBaseGold(
  found: FoundBaseline,
  then: { gold: Gold; commit: Commit },
  loaded: LoadedSuite,
  { testSet: todays, rules, version, settings }: Candidate,
  memory: Memory,
): FoundBaseline {
  const testSet = testSetOf({ gold: then.gold, options: todays.options, slices: slicesOf(then.gold) });
  const moved = memoize(
    ({ runs }: ScoredVersion): ScoredVersion => scoreOn(testSet, movedOnto(then.gold, loaded, runs).runs),
  );
  const movedMemory = { versions: memory.versions.map(moved), latest: moved(memory.latest) };
  const { runs, sliceOfRow: slicesNow } = movedOnto(then.gold, loaded, version.runs);
  const { goldSlices } = goldCoverage(testSet, runs, []);
  const slicesThen = then.gold.slices?.map((name, row) => (runs[0][row] ? name : undefined)) ?? [];
  return {
    ...found,
    coverage: { ...found.coverage, baselineSlices: new Map([...goldSlices, ...found.coverage.baselineSlices]) },
    dissolvedSlice: found.dissolvedSlice ?? (settings['group-by'] ? undefined : dissolvedSlice(slicesThen, slicesNow)),
    baseGold: {
      commit: then.commit.shortSha,
      comparisons: compareWith(testSet, rules, movedMemory, scoreOn(testSet, runs)),
    },
  };
}
