// Turns a doubt into an error that offers settings. Each setting has been tried: the files read, and the sides line up.
import { type Document, predictionId, type Run } from '../model/document.js';
import { problemsOf, SegEvalError } from '../model/errors.js';
import { chunksOf, massesOf, type Segmentation, type Span } from '../model/segmentation.js';
import { SPACE_RUNS, unitFinder } from '../model/text.js';
import { clockText } from '../model/times.js';
import { quote, quoteAll, quoteCorpus, quoteKey, shortened } from '../support/wording.js';
import { OTHER_TEXT } from './assemble/placing/place.js';
import { isLayout } from './decode/layouts/text-layouts.js';
import { hasBoundaries } from './infer/empty-scores.js';
import type { Reading } from './read.js';
import { Doubt, type ReadOptions, type Side, type Trial } from './read-options.js';

/** Settings to try, by side. Files that are read by themselves count as gold. */
export type SideTrials = Partial<Record<Side, Trial>>;

/** What reading with some settings gave. Files that are read by themselves have no runs. */
export type TrialReading = Pick<Reading, 'gold' | 'notices'> & { runs?: Run[] };

export interface AdviceContext {
  /** The size of the files, which bounds how often they are read. */
  bytes: number;
  /** Whether the two sides are files with different content. */
  sidesDiffer: () => boolean;
  /** `on-invalid` lets some predictions be unusable. */
  excusesInvalid: boolean;
}

/** `separator` and `threshold` are settings of both sides. */
export function withTrials(options: ReadOptions, trials: SideTrials): ReadOptions {
  const { separators = options.separators, threshold = options.threshold } = { ...trials.gold, ...trials.predicted };
  const own = trials[options.side ?? 'gold'];
  return { ...options, ...own, separators, threshold, ...(own?.format && { sharedFormat: false }) };
}

/** Settings that work, with what is needed of their reading. Whole readings of large files would not fit in memory. */
interface Offer {
  trials: SideTrials;
  firstCuts: Record<Side, string>;
  invalidIds: string[];
  /** The same setting on both sides finds the same cuts on both. */
  isBlind: boolean;
}

/** A search asks for readings, so that files and objects in memory can share it. */
type Search<Result> = Generator<SideTrials, Result, TrialReading | SegEvalError>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Nothing, unless the two sides line up in this reading. */
function offerOf(trials: SideTrials, { gold, runs = [], notices }: TrialReading): Offer | undefined {
  const { documents } = gold;
  const [ofGold = {}, ofPredicted = {}] = [trials.gold, trials.predicted];
  const invalidIds = documents
    .filter((_, row) => runs.some(({ predictions }) => predictions[row].invalid))
    .map(predictionId);
  // Any column reads as labels, but that puts a boundary in every gap. Only tags mean that.
  const isCutEverywhere =
    ofGold.format !== 'tags' &&
    documents.every(({ length, references: [{ ends, times }] }) => ends.length === length && !times);
  // Texts that differ are only a notice in a run, but here they show that marks were read as text.
  const textsDiffer = notices.some((notice) => notice.includes(OTHER_TEXT));
  if (!hasBoundaries(gold) || isCutEverywhere || textsDiffer || 2 * invalidIds.length >= documents.length)
    return undefined;
  const isShared =
    ofGold.format === ofPredicted.format &&
    ofGold.field === ofPredicted.field &&
    (ofGold.format ?? ofGold.field) !== undefined;
  const isBlind =
    isShared && documents.every(({ references }, row) => isSame(references[0].ends, runs[0].predictions[row].ends));
  const [first] = documents;
  const firstCuts = {
    gold: cutText(first, first.references[0]),
    predicted: cutText(first, runs[0]?.predictions[0] ?? first.references[0]),
  };
  return { trials, firstCuts, invalidIds, isBlind };
}

/** Tries each setting of a doubt. Where that leaves another doubt, it goes on to the settings of that one. */
function* offersFor({ side = 'gold', trials }: Doubt, tried: SideTrials, budget: { left: number }): Search<Offer[]> {
  const other = tried[side === 'gold' ? 'predicted' : 'gold'];
  const isAsOther = (trial: Trial): boolean => isSame({ ...other, ...trial }, other);
  const untried = trials.filter((trial) => !Object.keys(trial).some((name) => name in (tried[side] ?? {})));
  const offers: Offer[] = [];
  for (const trial of [...untried.filter(isAsOther), ...untried.filter((each) => !isAsOther(each))]) {
    if (budget.left-- <= 0) break;
    const next = { ...tried, [side]: { ...tried[side], ...trial } };
    const reading = yield next;
    if (reading instanceof Doubt) offers.push(...(yield* offersFor(reading, next, budget)));
    else if (!(reading instanceof SegEvalError)) offers.push(...[offerOf(next, reading) ?? []].flat());
    // Where one setting suits both sides, there is no need to offer every mixture.
    if (offers.length > 0 && isAsOther(trial)) break;
  }
  return offers;
}

/** A reading that finds the same cuts in two different files has missed the marks that the model wrote. */
function withoutBlindOffers(offers: Offer[], context: AdviceContext): Offer[] {
  const sighted = offers.filter(({ isBlind }) => !isBlind);
  if (sighted.length === offers.length || !context.sidesDiffer()) return offers;
  return sighted.length > 0 ? sighted : offers.filter(({ trials }) => !isLayout(trials.gold?.format));
}

/** Each setting's name and value, as a message shows them. */
function settingsOf({ gold = {}, predicted = {} }: SideTrials, isAlone: boolean): [name: string, value: string][] {
  const { separators, threshold } = { ...gold, ...predicted };
  const prefix = isAlone ? '' : 'gold-';
  const sharesFormat = gold.format === predicted.format;
  const all = {
    [`${prefix}field`]: gold.field && quoteKey(gold.field),
    'predicted-field': predicted.field && quoteKey(predicted.field),
    [sharesFormat ? 'format' : `${prefix}format`]: gold.format && `\`${gold.format}\``,
    'predicted-format': !sharesFormat && predicted.format && `\`${predicted.format}\``,
    separator: separators && quote(separators.join('\n')),
    threshold: threshold?.toString(),
  };
  return Object.entries(all).flatMap(([name, value]): [string, string][] => (value ? [[`\`${name}\``, value]] : []));
}

const MOST_SEGMENTS_SHOWN = 5;

/** How a document is cut. The sizes stay in the message where its text is withheld. */
function cutText({ id, text }: Document, cut: Segmentation): string {
  const shown = <Item>(items: Item[], show: (item: Item) => string, gap: string): string =>
    [...items.slice(0, MOST_SEGMENTS_SHOWN).map(show), ...(items.length > MOST_SEGMENTS_SHOWN ? ['…'] : [])].join(gap);
  if (cut.times) return `${quote(id)} is cut at ${shown(cut.times, clockText, ', ') || 'no time'}`;
  const sizes = `${quote(id)} is cut into ${shown(massesOf(cut), String, ' + ')} ${text?.unit ?? 'unit'}s`;
  if (!text) return sizes;
  const indexOf = unitFinder(text);
  const words = ([start, end]: Span): string =>
    shortened(text.content.slice(indexOf(start), indexOf(end)).replace(SPACE_RUNS, ' ').trim(), 20);
  return `${sizes}: ${quoteCorpus(shown(chunksOf(cut), words, ' | '))}`;
}

/** An offer is left out if another needs only some of its settings, or an earlier one has the same. */
function withoutRepeats(offers: Offer[]): Offer[] {
  const settings = offers.map(({ trials }) => settingsOf(trials, false).map(String));
  const isRepeat = (own: string[], at: number): boolean =>
    settings.some(
      (other, place) => (other.length < own.length || place < at) && other.every((each) => own.includes(each)),
    );
  return offers.filter((_, at) => !isRepeat(settings[at], at));
}

const MOST_OFFERS_SHOWN = 12;

function offersText(offers: Offer[], side: Side | undefined): string {
  const all = offers.slice(0, MOST_OFFERS_SHOWN).map(({ trials, firstCuts }) => ({
    settings: settingsOf(trials, side === undefined),
    cut: firstCuts[side ?? 'gold'],
  }));
  const [[name]] = all[0].settings;
  if (all.every(({ settings }) => settings.length === 1 && settings[0][0] === name)) {
    const values = all.map(({ settings }) => settings[0][1]);
    return [`Set ${name} to ${values.join(' or ')}.`, ...all.map(({ cut }, at) => `With ${values[at]}, ${cut}.`)].join(
      ' ',
    );
  }
  const setting = ({ settings }: (typeof all)[number]): string =>
    settings.map((each) => each.join(' to ')).join(' and ');
  return all.map((offer, at) => `${at === 0 ? 'Set' : 'Or set'} ${setting(offer)}, and ${offer.cut}.`).join(' ');
}

const RECIPE = '"Other formats" in docs/formats.md shows how to write masses or chunks from Python.';

function* adviceFor(doubt: Doubt, context: AdviceContext): Search<SegEvalError> {
  const budget = { left: Math.min(400, Math.max(20, 1e9 / context.bytes)) };
  const all = withoutBlindOffers(yield* offersFor(doubt, {}, budget), context);
  const offers = all.filter(({ invalidIds }) => context.excusesInvalid || invalidIds.length === 0);
  const [problem] = problemsOf(doubt);
  const withAdvice = (advice: string): SegEvalError =>
    new SegEvalError({ ...problem, message: `${problem.message} ${advice}` });
  if (offers.length > 0) return withAdvice(offersText(withoutRepeats(offers), doubt.side));
  if (doubt.remedy) return withAdvice(doubt.remedy);
  if (all.length > 0) {
    const ids = quoteAll(all[0].invalidIds, 3);
    return withAdvice(
      `Most documents can be read, but the predictions for ${ids} are missing or do not fit gold. Correct those first.`,
    );
  }
  const finding =
    doubt.side === undefined
      ? 'No setting reads it, so'
      : 'No setting makes gold and the predictions match. If they do hold the same documents, then';
  return withAdvice(`${finding} its format is not known. ${RECIPE}`);
}

function failure(error: unknown): SegEvalError {
  if (error instanceof SegEvalError) return error;
  throw error;
}

/** Reads with the settings as they are. If those leave a doubt, it throws an error with the settings that would work. */
export async function readOrAdvise<Result extends TrialReading>(
  read: (trials?: SideTrials) => Promise<Result>,
  context: AdviceContext,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    const search = adviceFor(error, context);
    let step = search.next();
    while (!step.done) step = search.next(await read(step.value).catch(failure));
    throw step.value;
  }
}

/** The same for objects in memory. */
export function readOrAdviseNow<Result extends TrialReading>(
  read: (trials?: SideTrials) => Result,
  context: AdviceContext,
): Result {
  const attempt = (trials?: SideTrials): Result | SegEvalError => {
    try {
      return read(trials);
    } catch (error) {
      return failure(error);
    }
  };
  const first = attempt();
  if (!(first instanceof SegEvalError)) return first;
  if (!(first instanceof Doubt)) throw first;
  const search = adviceFor(first, context);
  let step = search.next();
  while (!step.done) step = search.next(attempt(step.value));
  throw step.value;
}
