import { isBaselineFile } from '../baseline/marker.js';
import type { PredictedContext } from '../input/assemble/place-run.js';
import type { PlannedSide } from '../input/assemble/planned-side.js';
import { SourceTexts } from '../input/assemble/source-texts.js';
import { markUnknownWords } from '../input/assemble/unknown-words.js';
import { holdsRecords } from '../input/infer/files/container.js';
import { type FoundFile, openFiles } from '../input/infer/files/open-files.js';
import { readSourceTexts } from '../input/infer/files/text-files.js';
import type { OtherSide } from '../input/infer/rows/ids.js';
import { mayNeedOtherSide, predictedFiles, predictionsAsOtherSide } from '../input/infer/rows/other-side.js';
import { readText } from '../input/open/bytes.js';
import { type GoldReading, planGold, type Reading, readBothSides, readGold, type SideInput } from '../input/read.js';
import type { ReadOptions, Side } from '../input/read-options.js';
import { readOrAdvise, type SideTrials, withTrials } from '../input/tried-settings.js';
import { SegEvalError } from '../model/errors.js';
import { INVALID_REASONS } from '../model/segmentation.js';
import type { Suite, SuiteSettings } from '../settings/schema.js';
import { readOptions } from '../settings/to-options.js';
import { sameContent } from '../sources/same-content.js';
import type { Source, SourceFile } from '../sources/source.js';
import { groupBy, total } from '../support/lists.js';
import { quote, quoteAll } from '../support/wording.js';
import { type Scored, scoreReading } from './score.js';

export type Progress = (stage: string, bytes: number) => void;

export interface SuiteFiles {
  gold: FoundFile[];
  predicted: SourceFile[];
  text: FoundFile[];
}

export const bytesOf = ({ gold, predicted, text }: SuiteFiles): number =>
  total([...gold, ...predicted, ...text].map(({ size }) => size));

/** A suite that has been read from the workspace, and scored. */
export interface LoadedSuite extends Scored {
  files: SuiteFiles;
  /** Both sides are the same field of the same file. */
  isSelfComparison: boolean;
  /** Reads gold's entries again. Only the migration of a baseline file of version 1 needs them. */
  goldEntries: () => Promise<PlannedSide>;
}

const eachOnce = (files: SourceFile[]): SourceFile[] =>
  Array.from(groupBy(files, ({ path }) => path).values(), ([first]) => first);

/** The files of every pattern, each once. */
export async function findAll(
  source: Source,
  patterns: string[],
  ifNone?: (pattern: string) => Error,
): Promise<SourceFile[]> {
  const lists: SourceFile[][] = [];
  for (const pattern of patterns) {
    const found = await source.find(pattern);
    if (found.length === 0 && ifNone) throw ifNone(pattern);
    lists.push(found);
  }
  return eachOnce(lists.flat());
}

function noMatch(pattern: string, what: string): SegEvalError {
  const remedy =
    'Paths are relative to the working directory. Check the path, and the step that should write the file.';
  return new SegEvalError(`No file matches ${quote(pattern)}, given as ${what}. ${remedy}`);
}

export const findRequired = (source: Source, patterns: string[], what: string): Promise<SourceFile[]> =>
  findAll(source, patterns, (pattern) => noMatch(pattern, what));

/**
 * The files of gold or of `text`. A folder of Markdown also gives its READMEs, which `findAll` skips. In a folder that
 * holds nothing else, they are plain documents. With `what`, a pattern that matches nothing is an error.
 */
export async function findDocuments(source: Source, patterns: string[] = [], what?: string): Promise<FoundFile[]> {
  const [documents, readmes]: SourceFile[][][] = [[], []];
  for (const pattern of patterns) {
    const files = await source.find(pattern);
    const isFolder = !/[*?{]|\.\w+$/.test(pattern);
    const mayHoldReadmes = isFolder && (files.length === 0 || files.some(({ name }) => /\.md$/i.test(name)));
    const own = mayHoldReadmes ? await source.find(`${pattern}/**/{README,Readme,readme}.md`) : [];
    if (what !== undefined && files.length + own.length === 0) throw noMatch(pattern, what);
    documents.push(files.length > 0 ? files : own);
    readmes.push(own);
  }
  const found = eachOnce(documents.flat());
  return [...found, ...without(eachOnce(readmes.flat()), found).map((file) => ({ ...file, isReadme: true }))];
}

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
    text: orAll(without(without(text, ownPredicted), ownGold), orAll(without(text, ownPredicted), text)),
  };
}

/** `isTimed` says that gold holds times. */
export const openSide = async (files: SourceFile[], options: ReadOptions, isTimed = false): Promise<SideInput> => ({
  options,
  opened: await openFiles(files, options, isTimed),
});

const textsOf = async (files: FoundFile[], settings: SuiteSettings): Promise<SourceTexts | undefined> =>
  files.length > 0 ? readSourceTexts(files, readOptions(settings)) : undefined;

function optionsOfSides(files: SuiteFiles, settings: SuiteSettings, trials: SideTrials): Record<Side, ReadOptions> {
  const sharesFiles = shareAFile(files.gold, files.predicted);
  const [gold, predicted] = (['gold', 'predicted'] as const).map((side) =>
    withTrials({ ...readOptions(settings, side), sharesFiles }, trials),
  );
  return { gold: { ...gold, excludedField: sharesFiles ? predicted.field : undefined }, predicted };
}

/** Opens gold. The predictions are opened with it only if they have to say what gold's ids or documents are. */
async function openGold(
  files: SuiteFiles,
  options: Record<Side, ReadOptions>,
): Promise<{ gold: SideInput; other: OtherSide; predicted: SideInput | undefined }> {
  // How a text file is read depends on whether gold holds times, so such predictions must wait for gold.
  const openEarly = async (): Promise<SideInput | undefined> =>
    files.predicted.every(holdsRecords) ? openSide(files.predicted, options.predicted) : undefined;
  const hasReadme = files.gold.some(({ isReadme }) => isReadme);
  let predicted = hasReadme ? await openEarly() : undefined;
  const named = hasReadme ? predictedFiles(files.gold, files.predicted, predicted?.opened.tables ?? []) : undefined;
  const gold = await openSide(
    files.gold.filter((file) => !file.isReadme || named?.has(file)),
    options.gold,
  );
  const leftOut = files.gold.filter((file) => file.isReadme && !named?.has(file)).map(({ path }) => path);
  if (leftOut.length > 0)
    gold.opened.notices.push(`A README without a prediction is left out of gold: ${quoteAll(leftOut, 3)}.`);
  if (mayNeedOtherSide(gold.opened, options.gold)) predicted ??= await openEarly();
  return { gold, predicted, other: predictionsAsOtherSide(files.predicted, predicted?.opened.tables ?? []) };
}

/** Reads gold and the predictions, each once. `trials` are settings that are being tried for an error's advice. */
export async function readFiles(
  files: SuiteFiles,
  settings: SuiteSettings,
  context: PredictedContext,
  trials: SideTrials = {},
): Promise<Reading> {
  const options = optionsOfSides(files, settings, trials);
  const texts = await textsOf(files.text, settings);
  // Gold's rows are in no variable here, so that their memory is free before the predictions are opened.
  const [ofGold, early] = await openGold(files, options).then(
    ({ gold, other, predicted }) => [readGold(gold, texts, other), predicted] as const,
  );
  return readBothSides(
    ofGold,
    early ?? (await openSide(files.predicted, options.predicted, ofGold.gold.task === 'times')),
    context,
  );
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
    gold: await findDocuments(workspace, suite.gold, '`gold`'),
    predicted: await findRequired(workspace, suite.predicted, '`predicted`'),
    text: await findDocuments(workspace, suite.text, '`text`'),
  });
  const bytes = bytesOf(files);
  progress?.('Reading', bytes);
  const excused = excusedBy(suite);
  const unnamed = (side: SourceFile[]): SourceFile[] => side.map((file) => ({ ...file, name: '' }));
  const reading = await readOrAdvise(
    (trials) => readFiles(files, suite, { excused: trials ? INVALID_REASONS : excused }, trials),
    {
      bytes,
      sidesDiffer: () => !sameContent(unnamed(files.gold), unnamed(files.predicted)),
      excusesInvalid: excused.length > 0,
    },
  );
  const vocabulary = await readVocabulary(workspace, suite);
  if (vocabulary) markUnknownWords(reading.gold, vocabulary);
  progress?.('Scoring', bytes);
  const { gold, predicted } = reading.sides;
  const isSelfComparison =
    shareAFile(files.gold, files.predicted) &&
    gold.plans[0].field.value === predicted.plans[0].field.value &&
    (predicted.chosen === undefined ||
      reading.gold.documents.some(({ references }) =>
        references.some(({ annotator }) => annotator === predicted.chosen?.value),
      ));
  const goldEntries = async (): Promise<PlannedSide> => {
    const opened = await openGold(files, optionsOfSides(files, suite, {}));
    return planGold(opened.gold, await textsOf(files.text, suite), opened.other);
  };
  return { ...scoreReading(reading, suite), files, isSelfComparison, goldEntries };
}

export function refuseSelfComparison({ isSelfComparison, files }: LoadedSuite): void {
  if (!isSelfComparison) return;
  const message =
    'Is named as both gold and the predictions, so the check would always pass. Name two files, or set `gold-field` and `predicted-field`.';
  throw new SegEvalError({ file: files.predicted[0].path, message });
}

/** Reads one side by itself, where every document must be whole. */
export async function readAlone(
  source: Source,
  patterns: string[],
  settings: SuiteSettings,
  options: ReadOptions,
): Promise<GoldReading> {
  const found = await findDocuments(source, patterns, options.side ? `\`${options.side}\`` : 'the path');
  const files = found.filter(({ isReadme }) => !isReadme);
  const texts = await textsOf(await findDocuments(source, settings.text, '`text`'), settings);
  const read = async (trials: SideTrials = {}): Promise<GoldReading> =>
    readGold(await openSide(files, withTrials(options, trials)), texts);
  return readOrAdvise(read, {
    bytes: total(files.map(({ size }) => size)),
    sidesDiffer: () => false,
    excusesInvalid: false,
  });
}
