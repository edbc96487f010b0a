import * as z from 'zod/mini';
import { FORMAT_NAMES } from '../input/decode/plan.js';
import { AVERAGES, DEFAULT_OPTIONS, WINDOW_RULES } from '../metrics/options.js';
import { DEFAULT_METRICS } from '../metrics/registry.js';
import { UNITS } from '../model/text.js';
import { quote } from '../support/wording.js';
import { PRESET_NAMES } from './presets.js';
import { itemsOf, linesOf, Malformed, parseLimits, parseMetrics, parseTolerance } from './syntax.js';
import { decimal, flag, oneOf, optional, parsed, strings, text, wholeNumber, withDefault } from './values.js';

export const DEFAULT_BASELINE = 'seg-eval.baseline.json';
export const DEFAULT_CONFIG = 'seg-eval.yml';
export const CONFIG_NAMES = [DEFAULT_CONFIG, 'seg-eval.yaml'];

const paths = parsed(
  strings,
  'a path, or a list of paths',
  (value) => {
    if (linesOf(value).length === 0) throw new Malformed('is empty. Name a file, folder or glob.');
    return linesOf(value);
  },
  'list',
);

const keys = parsed(
  z.union([strings, z.number()]),
  'a key, or a list of keys',
  (value) => itemsOf(typeof value === 'number' ? String(value) : value),
  'list',
);

/** Neither a flag nor an input can easily hold a tab or a line end. */
const separator = parsed(z.string().check(z.minLength(1)), 'text', (value) =>
  value.replaceAll('\\t', '\t').replaceAll('\\n', '\n'),
);

const format = oneOf(FORMAT_NAMES);

const tolerance = parsed(
  z.union([strings, z.number(), z.record(z.string(), z.union([z.string(), z.number()]))]),
  'a rule, or a rule for each metric',
  parseTolerance,
  'list',
);

const window = {
  type: z.union([z.enum(WINDOW_RULES), wholeNumber(1).type]),
  accepts: `${WINDOW_RULES.join(', ')} or a whole number of 1 or more`,
};

const charset = parsed(z.string(), 'the name of a charset', (label) => {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Malformed(
      `names the unknown charset ${quote(label)}. Choose one such as utf-8, windows-1252, gb18030 or big5.`,
    );
  }
});

/** Where one commit's files are, and how they are written. Each commit's files are read with its own values. */
const fileSettings = {
  gold: optional(paths, 'The reference segmentations: a file, folder or glob, or several. Required.'),
  predicted: optional(paths, 'The segmentations to judge: a file, folder or glob, or several. Required.'),
  text: optional(paths, 'The source documents, where the records do not hold their text: a file, folder or glob.'),
  baseline: optional(
    paths,
    'A baseline file, or any earlier predictions. Default: `predicted` at the base commit, else `seg-eval.baseline.json`.',
  ),
  runs: optional(
    text,
    'Treat the predictions as several runs of one system, told apart by `file` or by a key such as `seed`.',
  ),
  vocabulary: optional(paths, 'A list of known words, which adds `oov-recall` and `iv-recall`.'),
  preset: optional(
    oneOf(PRESET_NAMES),
    `The settings of a task or an official scorer: ${PRESET_NAMES.map((name) => `\`${name}\``).join(', ')}.`,
  ),
  format: optional(format, 'How both sides write their segmentations. Default: detected.'),
  'gold-format': optional(format, 'The format of gold alone.'),
  'predicted-format': optional(format, 'The format of the predictions alone.'),
  'gold-field': optional(text, "The key, column, column's number or annotator that holds gold. Default: detected."),
  'predicted-field': optional(text, 'The key, column or system that holds the predictions. Default: detected.'),
  'id-field': optional(
    keys,
    'The key or column that holds the ids. If you list several, each side uses the first one that it has. Default: detected.',
  ),
  separator: optional(
    separator,
    'What marks the boundaries in a line or a string of text, such as `|`. To give several marks, put each on its own line.',
  ),
  threshold: optional(
    decimal('a number', Number.isFinite),
    "If the files hold a model's scores instead of 0 and 1, the lowest score that marks a boundary.",
  ),
  unit: optional(oneOf(UNITS), '`line`, `word` or `character`, for files that hold text. Default: by format.'),
  charset: withDefault(charset, 'utf-8', 'The charset of files without a byte order mark.'),
};

/**
 * The rules: every setting that can change a verdict on the same files belongs here. A change that edits one of these
 * must pass with its old value too.
 */
const ruleSettings = {
  'baseline-ref': optional(
    text,
    "Where to read the baseline: a git ref, or `workspace`. Default: the event's base commit.",
  ),
  metrics: optional(
    parsed(strings, 'a list of metrics', parseMetrics, 'list'),
    `Metric ids, or \`all\`. Default: ${DEFAULT_METRICS.join(', ')}; times and passages have other defaults.`,
  ),
  tolerance: withDefault(
    tolerance,
    'auto',
    'When a drop fails: one rule, or one for each metric, as in `b: 0.005, pk: 2%, wd: significant, s: off`.',
  ),
  limits: withDefault(
    parsed(strings, 'a list of bounds', parseLimits, 'list'),
    '',
    'Bounds that the scores must meet, with or without a baseline, as in `pk <= 0.25, b >= 0.6`.',
  ),
  'group-by': optional(
    text,
    "How to divide the documents into slices: by a key of gold's records, `file`, `length` or `none`. Default: `lang`, `language`, `domain` or `file`, where gold has them.",
  ),
  window: withDefault(
    window,
    DEFAULT_OPTIONS.window,
    'The window of Pk and WindowDiff: `auto`, `half-up`, `nltk` or a number.',
  ),
  'near-miss': withDefault(
    wholeNumber(0),
    DEFAULT_OPTIONS.nearMiss,
    'How many units a boundary may be from a gold one and still count as near.',
  ),
  collar: withDefault(
    decimal('a number of seconds', (seconds) => seconds >= 0 && seconds < 1e6),
    DEFAULT_OPTIONS.collar / 1000,
    'How many seconds a time may be from a gold one and still count as near.',
  ),
  'time-step': withDefault(
    decimal('0.001 seconds or more', (seconds) => seconds >= 0.001 && seconds < 1e6),
    DEFAULT_OPTIONS.timeStep / 1000,
    'The length of one unit in seconds, for the metrics that divide a recording into units.',
  ),
  budget: withDefault(
    wholeNumber(1),
    DEFAULT_OPTIONS.budget,
    'How many code points of chunks the search behind `retrieved` returns for a question.',
  ),
  average: optional(oneOf(AVERAGES), '`macro` or `micro`, for all metrics. Default: by metric.'),
  'count-edge': withDefault(
    flag,
    DEFAULT_OPTIONS.countEdge,
    'Count one edge of each document as a matched boundary in `precision`, `recall` and `f1`.',
  ),
  'on-invalid': withDefault(
    oneOf(['error', 'unsegmented']),
    'error',
    '`unsegmented` takes a missing or unusable prediction as one with no boundaries.',
  ),
};

export const RULE_SETTINGS = Object.keys(ruleSettings) as (keyof typeof ruleSettings)[];

/** The settings that each suite may have to itself. */
export const suiteSchema = z.object({
  ...fileSettings,
  ...ruleSettings,
  'show-text': withDefault(flag, false, 'Quote corpus text in the report.'),
});

/** The settings of a whole run. */
export const runSchema = z.object({
  name: withDefault(
    text,
    'default',
    'Names the suite and its comment. If the config has `suites`, runs only the suite with this name.',
  ),
  config: optional(text, `The config file. Default: \`${DEFAULT_CONFIG}\`, if present.`),
  'report-dir': optional(text, 'A folder for `result.json`, `report.md`, `report.html` and the candidate baseline.'),
});

export const actionSchema = z.object({
  'github-token': optional(
    text,
    "Reads the base commit and labels, and writes the comment. Default: the workflow's token.",
  ),
  'working-directory': optional(text, 'The folder from which all paths are read. Default: the top of the workspace.'),
  'fail-on-regression': withDefault(flag, true, 'With `false`, report without failing. Bad input fails regardless.'),
  comment: withDefault(
    oneOf(['always', 'on-change', 'on-failure', 'never']),
    'always',
    'When to start a comment: `always`, `on-change`, `on-failure` or `never`.',
  ),
  'accept-label': withDefault(text, 'accept-regression', 'The pull request label that accepts a drop.'),
  'update-baseline': withDefault(flag, false, 'Rewrite the baseline file in the workspace when it is safe to.'),
  publish: optional(text, 'A `result.json` to post as a comment, from a `workflow_run` job.'),
});

export type SuiteSettings = z.output<typeof suiteSchema>;
export type RunSettings = z.output<typeof runSchema>;
export type ActionSettings = z.output<typeof actionSchema>;

export interface Suite extends SuiteSettings {
  name: string;
  gold: string[];
  predicted: string[];
}

/** These decide where the config file is, or are secret, so they cannot stand in it. */
const NOT_IN_CONFIG = ['config', 'github-token', 'working-directory', 'publish'];

/** The settings that say how to read files of one side. */
export const READING_SETTINGS = ['format', 'preset', 'id-field', 'separator', 'threshold', 'text', 'unit', 'charset'];

export type Shape = Record<string, z.ZodMiniType>;

export const COMMAND_SHAPE: Shape = { ...suiteSchema.shape, ...runSchema.shape };

export const ACTION_SHAPE: Shape = { ...COMMAND_SHAPE, ...actionSchema.shape };

export const CONFIG_SHAPE: Shape = Object.fromEntries(
  Object.entries(ACTION_SHAPE).filter(([key]) => !NOT_IN_CONFIG.includes(key)),
);
