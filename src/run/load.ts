import { isBaselineFile } from '../baseline/marker.js';
import type { GoldReading } from '../input/assemble/gold.js';
import type { PredictedContext } from '../input/assemble/place-run.js';
import { readSourceTexts, type SourceTexts } from '../input/assemble/source-texts.js';
import { readText } from '../input/open/bytes.js';
import { openFiles } from '../input/open/open.js';
import { holdsTimes, type Reading, readGoldAlone, readSides, type SideInput } from '../input/read.js';
import type { ReadOptions } from '../input/read-options.js';
import { SegEvalError } from '../model/errors.js';
import { INVALID_REASONS } from '../model/segmentation.js';
import { readOptions } from '../settings/options.js';
import type { Suite, SuiteSettings } from '../settings/schema.js';
import type { Source, SourceFile } from '../sources/source.js';
import { total } from '../support/lists.js';
import { quote } from '../support/wording.js';
import { type Scored, scoreReading } from './score.js';

export type Progress = (stage: string, bytes: number) => void;

export interface SuiteFiles {
  gold: SourceFile[];
  predicted: SourceFile[];
  text: SourceFile[];
}

export const bytesOf = ({ gold, predicted, text }: SuiteFiles): number =>
  total([...gold, ...predicted, ...text].map(({ size }) => size));

/** A suite that has been read from the workspace, and scored. */
export interface LoadedSuite extends Scored {
  files: SuiteFiles;
  /** Both sides are the same field of the same file. */
  isSelfComparison: boolean;
}

/** The files of every pattern, each once. */
export async function findAll(
  source: Source,
  patterns: string[],
  ifNone?: (pattern: string) => Error,
): Promise<SourceFile[]> {
  const files = new Map<string, SourceFile>();
  for (const pattern of patterns) {
    const found = await source.find(pattern);
    if (found.length === 0 && ifNone) throw ifNone(pattern);
    for (const file of found) if (!files.has(file.path)) files.set(file.path, file);
  }
  return [...files.values()];
}

export const findRequired = (source: Source, patterns: string[], what: string): Promise<SourceFile[]> =>
  findAll(source, patterns, (pattern) => {
    const remedy = 'Check the path, which is taken from the working directory, and the step that should write it.';
    return new SegEvalError(`No file matches ${quote(pattern)}, given as ${what}. ${remedy}`);
  });

function without(files: SourceFile[], others: SourceFile[]): SourceFile[] {
  const identities = new Set(others.map(({ identity }) => identity));
  return files.filter(({ identity }) => !identities.has(identity));
}

export const shareAFile = (one: SourceFile[], other: SourceFile[]): boolean => without(one, other).length < one.length;

const isOurs = ({ name, read }: SourceFile): boolean =>
  /(^|\/)seg-eval\.ya?ml$/.test(name) ||
  (/(^|[./])baseline\.json$/.test(name) && isBaselineFile(new TextDecoder().decode(read())));

/** Predictions inside the gold folder are not gold, nor the reverse, and a baseline file or the config is neither. */
export function separateSides({ gold, predicted, text }: SuiteFiles): SuiteFiles {
  const orAll = (some: SourceFile[], all: SourceFile[]): SourceFile[] => (some.length > 0 ? some : all);
  const data = (files: SourceFile[]): SourceFile[] =>
    orAll(
      files.filter((file) => !isOurs(file)),
      files,
    );
  const [goldData, predictedData] = [gold, predicted].map(data);
  const ownGold = orAll(without(goldData, predicted), goldData);
  const ownPredicted = orAll(without(predictedData, ownGold), predictedData);
  return {
    gold: ownGold,
    predicted: ownPredicted,
    text: orAll(without(without(text, ownPredicted), ownGold), without(text, ownPredicted)),
  };
}

/** `isTimed` says that gold holds times. */
export const openSide = async (files: SourceFile[], options: ReadOptions, isTimed = false): Promise<SideInput> => ({
  options,
  opened: await openFiles(files, options, isTimed),
});

const textsOf = async (files: SourceFile[], settings: SuiteSettings): Promise<SourceTexts | undefined> =>
  files.length > 0 ? readSourceTexts(files, readOptions(settings)) : undefined;

export async function readFiles(
  files: SuiteFiles,
  settings: SuiteSettings,
  context: PredictedContext & { vocabulary?: Set<string> | undefined },
): Promise<Reading> {
  const sharesFiles = shareAFile(files.gold, files.predicted);
  const excludedField = sharesFiles ? settings['predicted-field'] : undefined;
  const gold = await openSide(files.gold, { ...readOptions(settings, 'gold'), sharesFiles, excludedField });
  const ofPredicted = { ...readOptions(settings, 'predicted'), sharesFiles };
  // How to open a text file depends on whether gold holds times.
  const mayBeText =
    ofPredicted.format === undefined &&
    files.predicted.some(({ path }) => !/\.(jsonl?|csv|parquet)(\.gz)?$/i.test(path));
  const predicted = await openSide(files.predicted, ofPredicted, mayBeText && holdsTimes(gold));
  return readSides({ ...context, gold, predicted, texts: await textsOf(files.text, settings) });
}

/** A word a line, in the first column. */
async function readVocabulary(
  source: Source,
  { vocabulary, charset }: SuiteSettings,
): Promise<Set<string> | undefined> {
  if (!vocabulary) return undefined;
  const words = new Set<string>();
  for (const file of await findRequired(source, vocabulary, '`vocabulary`'))
    for (const [word] of (await readText(file, charset)).matchAll(/(?<=^[^\S\n]*)\S+/gm)) words.add(word);
  return words;
}

export const excusedBy = (settings: SuiteSettings): PredictedContext['excused'] =>
  settings['on-invalid'] === 'unsegmented' ? INVALID_REASONS : [];

export async function loadSuite(workspace: Source, suite: Suite, progress?: Progress): Promise<LoadedSuite> {
  const files = separateSides({
    gold: await findRequired(workspace, suite.gold, '`gold`'),
    predicted: await findRequired(workspace, suite.predicted, '`predicted`'),
    text: await findRequired(workspace, suite.text ?? [], '`text`'),
  });
  const bytes = bytesOf(files);
  progress?.('Reading', bytes);
  const reading = await readFiles(files, suite, {
    excused: excusedBy(suite),
    vocabulary: await readVocabulary(workspace, suite),
  });
  progress?.('Scoring', bytes);
  const { gold, predicted } = reading.sides;
  const isSelfComparison =
    shareAFile(files.gold, files.predicted) &&
    gold.plans[0].field.value === predicted.plans[0].field.value &&
    (predicted.chosen === undefined ||
      reading.gold.documents.some(({ references }) =>
        references.some(({ annotator }) => annotator === predicted.chosen),
      ));
  return { ...scoreReading(reading, suite), files, isSelfComparison };
}

export function refuseSelfComparison({ isSelfComparison, files }: LoadedSuite): void {
  if (!isSelfComparison) return;
  const message =
    'Is both gold and predicted, which would always pass. Name two files, or set `gold-field` and `predicted-field`.';
  throw new SegEvalError({ file: files.predicted[0].path, message });
}

/** Reads one side by itself, where every document must be whole. */
export async function readAlone(
  source: Source,
  patterns: string[],
  settings: SuiteSettings,
  options: ReadOptions,
): Promise<GoldReading> {
  const files = await findRequired(source, patterns, options.side ? `\`${options.side}\`` : 'the path');
  return readGoldAlone(
    await openSide(files, options),
    await textsOf(await findRequired(source, settings.text ?? [], '`text`'), settings),
  );
}
