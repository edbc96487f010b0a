import { alignBaseline, type Baseline } from '../../baseline/align.js';
import { baselineOnSameGold, baselineWithoutItsGold } from '../../baseline/earlier-predictions.js';
import { readBaseline, refuseOnlyScores } from '../../baseline/file.js';
import { isBaselineFile } from '../../baseline/marker.js';
import { hasUsablePrediction, storedOf } from '../../baseline/stored.js';
import { fromVersion1 } from '../../baseline/version-1.js';
import type { Excused } from '../../input/assemble/place-run.js';
import { readText } from '../../input/open/bytes.js';
import { type Reading, readPredictions, type SideInput } from '../../input/read.js';
import { located, problemsOf, SegEvalError, unlessBadInput } from '../../model/errors.js';
import type { Suite, SuiteSettings } from '../../settings/schema.js';
import { readOptions } from '../../settings/to-options.js';
import { sameContent } from '../../sources/same-content.js';
import type { Source, SourceFile } from '../../sources/source.js';
import { excusedBy, findDocuments, type LoadedSuite, openSide, readFiles, separateSides, shareAFile } from '../load.js';
import type { Scored } from '../score.js';

export interface StoredAs {
  /** It came from a baseline file, not from earlier predictions. */
  isFile: boolean;
  /** Its last run is the latest version of the predictions, which is not one of those that the gate remembers. */
  endsWithLatest?: boolean;
}

export interface OpenBaseline extends Baseline, StoredAs {}

/** A baseline, or why the files that should be one are not. */
export type BaselineOrFault = OpenBaseline | { unusable: string };

/** Earlier predictions need not cover gold, or fit it. */
const excusedEarlier = (settings: SuiteSettings): Excused => ['missing', 'misfit', ...excusedBy(settings)];

const readEarlier = (
  input: SideInput,
  reading: Reading,
  settings: SuiteSettings,
): Pick<Reading, 'gold' | 'runs' | 'strays'> =>
  readPredictions(input, reading, { excused: excusedEarlier(settings), areEarlier: true });

const openEarlier = (files: SourceFile[], settings: SuiteSettings, { gold }: Reading): Promise<SideInput> =>
  openSide(files, readOptions(settings, 'predicted'), gold.task === 'times');

/** Opens earlier predictions when the gold of their time is not available. */
export const openPredictions = (input: SideInput, settings: SuiteSettings, { reading }: Scored): Baseline =>
  baselineWithoutItsGold(readEarlier(input, reading, settings), reading, settings['on-invalid'] === 'unsegmented');

export function refuseIfAllInvalid({ runs, held }: Baseline, file: string): void {
  if (held.compared === 0 || hasUsablePrediction(runs)) return;
  const message =
    'Every prediction in it is missing or unusable, so any model would pass against it. Make the baseline again from usable predictions.';
  throw new SegEvalError({ file, message });
}

/** The last earlier gold that was read for a suite. Many versions of the predictions share one. */
const lastEarlierGold = new WeakMap<LoadedSuite, Pick<LoadedSuite, 'files' | 'reading'>>();

/** The predictions with the gold that they were made for, if the commit has it. */
async function readAtCommit(
  commit: Source,
  predicted: SourceFile[],
  suite: Suite,
  loaded: LoadedSuite,
): Promise<Pick<Reading, 'gold' | 'runs'> | undefined> {
  const find = (patterns: string[]): Promise<SourceFile[] | undefined> =>
    unlessBadInput(findDocuments(commit, patterns));
  const [gold = [], text = []] = [await find(suite.gold), await find(suite.text ?? [])];
  if (gold.length === 0) return undefined;
  const then = separateSides({ gold, predicted, text: text.length > 0 || !suite.text ? text : loaded.files.text });
  const hasThatGold = ({ files }: Pick<LoadedSuite, 'files'>): boolean =>
    sameContent(then.gold, files.gold) && sameContent(then.text, files.text) && !shareAFile(then.gold, predicted);
  // A README is gold only where the predictions name it, so the same files may have been other gold then.
  const mayShareGold = !then.gold.some(({ isReadme }) => isReadme);
  const known = mayShareGold && [loaded, lastEarlierGold.get(loaded) ?? loaded].find(hasThatGold)?.reading;
  if (known) return readEarlier(await openEarlier(then.predicted, suite, known), known, suite);
  const reading = await unlessBadInput(readFiles(then, suite, { excused: excusedEarlier(suite), areEarlier: true }));
  if (reading) lastEarlierGold.set(loaded, { files: then, reading });
  return reading;
}

async function readAndAlign(
  files: SourceFile[],
  suite: Suite,
  loaded: LoadedSuite,
  commit?: Source,
): Promise<OpenBaseline> {
  const { reading, evaluation } = loaded;
  const today = { ...reading, timeStep: evaluation.options.timeStep, collar: evaluation.options.collar };
  const [{ path }] = files;
  const excusesInvalid = suite['on-invalid'] === 'unsegmented';
  // A baseline file is UTF-8 whatever the charset of the data. Any fault shows again when it is read as predictions.
  const text = files.length === 1 ? await unlessBadInput(readText(files[0], 'utf-8')) : undefined;
  if (text !== undefined && isBaselineFile(text)) {
    const file = await readBaseline(text, path);
    const format = reading.sides.predicted.plans[0].format.value;
    const stored =
      file.version === 1
        ? await fromVersion1(file, today, format, file.settings['on-invalid'] === 'unsegmented', loaded.goldEntries)
        : file;
    return { ...alignBaseline(stored, today, path), isFile: true, endsWithLatest: file.endsWithLatest };
  }
  if (text !== undefined) refuseOnlyScores(text, path);
  const then = commit && (await readAtCommit(commit, files, suite, loaded));
  if (!then)
    return {
      ...openPredictions(await openEarlier(files, suite, reading), suite, loaded),
      isFile: false,
    };
  if (then.gold === reading.gold) return { ...baselineOnSameGold(then, reading, excusesInvalid), isFile: false };
  const stored = storedOf(then.gold, then.runs);
  // A document that had no usable prediction then was no part of the baseline, unless that was excused.
  const documents = stored.documents.filter(({ runs }) => excusesInvalid || runs.every(({ invalid }) => !invalid));
  return { ...alignBaseline({ ...stored, documents }, today), isFile: false };
}

/**
 * Reads a baseline file or earlier predictions, and lines them up with the loaded suite's gold.
 * `commit` is where they came from, if not from the workspace, and `suite` holds the paths and formats that apply there.
 */
export async function openBaseline(
  files: SourceFile[],
  suite: Suite,
  loaded: LoadedSuite,
  commit?: Source,
): Promise<OpenBaseline> {
  const baseline = await readAndAlign(files, suite, loaded, commit);
  refuseIfAllInvalid(baseline, files[0].path);
  return baseline;
}

export const openOrExplain = (...parameters: Parameters<typeof openBaseline>): Promise<BaselineOrFault> =>
  openBaseline(...parameters).catch((error: unknown) => ({ unusable: located(problemsOf(error)[0]) }));
