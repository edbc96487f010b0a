import type { ReadOptions, Side } from '../input/read-options.js';
import { defaultMetricsFor, METRIC_IDS, METRICS, type MetricId } from '../metrics/registry.js';
import type { Gold, Task } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { milliseconds } from '../model/times.js';
import type { EvaluationOptions } from '../scoring/evaluation.js';
import type { SuiteSettings } from './schema.js';

/** Several marks stand one a line. A single mark may itself hold line ends. */
function separatorsIn(setting: string | undefined): string[] | undefined {
  const marks = setting?.split('\n').filter(Boolean) ?? [];
  return setting === undefined ? undefined : marks.length > 1 ? marks : [setting];
}

export const readOptions = (settings: SuiteSettings, side?: Side): ReadOptions => {
  const format = (side && settings[`${side}-format`]) ?? settings.format;
  return {
    side,
    // Only gold can be passages.
    format: side === 'predicted' && format === 'passages' ? undefined : format,
    sharedFormat: side !== undefined && settings[`${side}-format`] === undefined,
    field: side && settings[`${side}-field`],
    idFields: settings['id-field'],
    unit: settings.unit,
    separators: separatorsIn(settings.separator),
    threshold: settings.threshold,
    timeStep: milliseconds(settings['time-step']),
    collar: milliseconds(settings.collar),
    runs: settings.runs,
    groupBy: settings['group-by'],
    excusesInvalid: settings['on-invalid'] === 'unsegmented',
    charset: settings.charset,
  };
};

const TASK_NAMES: Record<Task, string> = {
  boundaries: 'boundaries',
  times: 'times',
  passages: 'questions with passages',
};
const OF_VOCABULARY: MetricId[] = ['oov-recall', 'iv-recall'];

function chosenMetrics(settings: SuiteSettings, gold: Gold): MetricId[] {
  const { task, documents } = gold;
  const { metrics = defaultMetricsFor(gold), tolerance, limits, vocabulary } = settings;
  const implied: MetricId[] = [
    ...(vocabulary ? OF_VOCABULARY : []),
    ...(settings['on-invalid'] === 'unsegmented' ? (['invalid'] as const) : []),
  ];
  const lacking = (id: MetricId): string | undefined => {
    if (OF_VOCABULARY.includes(id) && !vocabulary) return 'a word list. Name one with `vocabulary`.';
    if (id === 'retrieved' && !documents.some(({ references }) => references[0].passages?.question))
      return "the text of the questions. Give each of gold's records a `question`.";
    return undefined;
  };
  const applicable = METRIC_IDS.filter((id) => METRICS[id].tasks.includes(task) && !lacking(id));
  const listed = metrics.flatMap((id) => (id === 'all' ? applicable.filter((each) => each !== 'invalid') : id));
  const chosen = [
    ...new Set([
      ...listed,
      ...implied,
      ...(Object.keys(tolerance.byMetric) as MetricId[]),
      ...limits.map(({ metric }) => metric),
    ]),
  ];
  const unfit = chosen.find((id) => !applicable.includes(id));
  if (unfit === undefined) return chosen;
  throw new SegEvalError(
    METRICS[unfit].tasks.includes(task)
      ? `\`${unfit}\` needs ${lacking(unfit)}`
      : `\`${unfit}\` does not apply to gold that holds ${TASK_NAMES[task]}. Choose from ${applicable.join(', ')}.`,
  );
}

export const evaluationOptions = (settings: SuiteSettings, gold: Gold): EvaluationOptions => ({
  metrics: chosenMetrics(settings, gold),
  window: settings.window,
  average: settings.average,
  nearMiss: settings['near-miss'],
  countEdge: settings['count-edge'],
  budget: settings.budget,
  collar: milliseconds(settings.collar),
  timeStep: milliseconds(settings['time-step']),
});

const OF_GAPS = ['window', 'near-miss', 'average', 'count-edge'] as const;
const SCORING_KEYS = {
  boundaries: OF_GAPS,
  times: ['collar', 'time-step', ...OF_GAPS],
  passages: ['budget', 'average'],
} as const;

/** The settings that a score depends on, so that a figure can be reproduced. */
export const scoringSettingsOf = (settings: SuiteSettings, task: Task): Record<string, string> =>
  Object.fromEntries(
    (['preset', 'unit', 'threshold', ...SCORING_KEYS[task], 'on-invalid'] as const).flatMap((key) =>
      settings[key] === undefined ? [] : [[key, String(settings[key])]],
    ),
  );

/** For files that are read by themselves, as neither side. A preset's format is gold's. */
export const aloneOptions = (settings: SuiteSettings, field: string | undefined): ReadOptions => ({
  ...readOptions(settings),
  format: settings['gold-format'] ?? settings.format,
  groupBy: 'none',
  field,
});
