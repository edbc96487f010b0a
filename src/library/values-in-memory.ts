import { SourceTexts } from '../input/assemble/source-texts.js';
import { markUnknownWords } from '../input/assemble/unknown-words.js';
import { choice } from '../input/decode/plan.js';
import { jsonRows } from '../input/infer/files/json-rows.js';
import { tablesOf } from '../input/infer/files/open-files.js';
import { predictionsAsOtherSide } from '../input/infer/rows/other-side.js';
import { isObject } from '../input/open/cell-values.js';
import { type Reading, readBothSides, readGold, type SideInput } from '../input/read.js';
import type { ReadOptions } from '../input/read-options.js';
import { type AdviceContext, readOrAdviseNow, type SideTrials, withTrials } from '../input/tried-settings.js';
import { SegEvalError } from '../model/errors.js';
import { INVALID_REASONS } from '../model/segmentation.js';
import type { SuiteResult } from '../result/result.js';
import { checkInMemory } from '../run/check/in-memory.js';
import { requireSomethingToGate } from '../run/check/something-to-gate.js';
import { perDocument } from '../run/document-scores.js';
import { excusedBy } from '../run/load.js';
import { openPredictions } from '../run/lookup/open-baseline.js';
import { publishable } from '../run/publishable.js';
import { scoreReading } from '../run/score.js';
import { type Agreement, measureAgreement } from '../scoring/agreement.js';
import { suiteSchema } from '../settings/schema.js';
import { aloneOptions, evaluationOptions, readOptions } from '../settings/to-options.js';
import { suiteSettings } from '../settings/validate.js';
import { invalid } from './pair.js';
import { layerOf, type Settings } from './settings.js';

/** Documents in any shape that a JSON file may have: a list of records, an object of id to value, or segeval's. */
export type Documents = object;

const OWN = ['gold', 'predicted', 'baseline', 'text', 'vocabulary'] as const;
const SETTINGS = Object.keys(suiteSchema.shape).filter((name) => ![...OWN, 'baseline-ref', 'charset'].includes(name));
type MemorySettings = Omit<
  Settings,
  (typeof OWN)[number] | 'baselineRef' | 'charset' | 'name' | 'config' | 'reportDir'
>;

const plainObject = <T>(given: T): T => (given instanceof Map ? (Object.fromEntries(given) as T) : given);

function inputOf(name: string, documents: unknown, options: ReadOptions): SideInput {
  if (typeof documents !== 'object' || documents === null) {
    throw invalid(name, documents, 'a list or an object of documents. For files, use `score`, `check` or `readCorpus`');
  }
  const rows = jsonRows(plainObject(documents), name, choice('JSON', 'given by the caller'), options);
  if (rows.sheet.lines.length === 0 || rows.shape.holdsNoRows)
    throw new SegEvalError(`\`${name}\` holds no documents.`);
  return {
    options,
    opened: { tables: tablesOf([{ ...rows, path: name, id: 'document' }]), paths: [name], notices: [] },
  };
}

/** The size of objects in memory is not known, so they are read as often as files of this size would be. */
const ADVICE: AdviceContext = { bytes: 10e6, sidesDiffer: () => true, excusesInvalid: false };

function textsOf(given: unknown): SourceTexts | undefined {
  if (given === undefined) return undefined;
  const texts = plainObject(given);
  if (!isObject(texts) || Object.values(texts).some((text) => typeof text !== 'string'))
    throw invalid('text', given, 'an object of id to text');
  return new SourceTexts(Object.entries(texts).map(([id, content]) => ({ id, content: content as string })));
}

export interface EvaluateOptions extends MemorySettings {
  gold: Documents;
  predicted: Documents;
  /** Earlier predictions. With them, the result holds the comparison and the gate's verdict. */
  baseline?: Documents | undefined;
  /** The source documents, by id. */
  text?: Record<string, string> | Map<string, string> | undefined;
  /** The known words. */
  vocabulary?: Iterable<string> | undefined;
  perDocument?: boolean;
}

/** Scores documents held in memory. */
export function evaluate(options: EvaluateOptions): SuiteResult {
  const layer = layerOf(options, SETTINGS, [...OWN, 'perDocument']);
  const { vocabulary, baseline } = options;
  if (vocabulary !== undefined && typeof vocabulary !== 'object')
    throw invalid('vocabulary', vocabulary, 'a list of words');
  const settings = suiteSettings({ ...layer, ...(vocabulary && { vocabulary: 'given by the caller' }) });
  const [texts, excused] = [textsOf(options.text), excusedBy(settings)];
  const read = (trials?: SideTrials): Reading => {
    const [gold, predicted] = (['gold', 'predicted'] as const).map((side) =>
      inputOf(side, options[side], withTrials(readOptions(settings, side), trials ?? {})),
    );
    const ofGold = readGold(gold, texts, predictionsAsOtherSide([], predicted.opened.tables));
    return readBothSides(ofGold, predicted, { excused: trials ? INVALID_REASONS : excused });
  };
  const reading = readOrAdviseNow(read, { ...ADVICE, excusesInvalid: excused.length > 0 });
  if (vocabulary) markUnknownWords(reading.gold, new Set(vocabulary));
  const scored = scoreReading(reading, { ...settings, name: 'default' });
  if (baseline !== undefined || settings.limits.length > 0) requireSomethingToGate(scored);
  const earlier =
    baseline === undefined
      ? undefined
      : openPredictions(inputOf('baseline', baseline, readOptions(settings, 'predicted')), settings, scored);
  const { result, comparison } = checkInMemory(scored, settings, earlier);
  return {
    ...publishable(result, settings['show-text']),
    ...(options.perDocument && { documents: perDocument(scored.evaluation, comparison) }),
  };
}

export interface AgreementOptions extends Pick<Settings, 'nearMiss' | 'format' | 'goldField' | 'idField'> {
  gold: Documents;
  /** Default: `b`. */
  metric?: 'b' | 's';
}

/** Agreement between annotators, over all of them and for each pair. */
export function agreement(options: AgreementOptions): Agreement {
  const settings = suiteSettings(
    layerOf(options, ['near-miss', 'format', 'gold-field', 'id-field'], ['gold', 'metric']),
  );
  const { metric = 'b' } = options;
  if (metric !== 'b' && metric !== 's') throw invalid('metric', metric, 'b or s');
  const { gold } = readOrAdviseNow(
    (trials = {}) =>
      readGold(inputOf('gold', options.gold, withTrials(aloneOptions(settings, settings['gold-field']), trials))),
    ADVICE,
  );
  return measureAgreement(gold, metric, evaluationOptions(settings, gold));
}
