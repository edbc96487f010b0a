import { WRITABLE_FORMATS } from '../input/decode/encodings/record-formats.js';
import { COMMAND_SHAPE, READING_SETTINGS } from '../settings/schema.js';
import type { Command } from './arguments.js';
import { baseline, check, score } from './scoring-commands.js';

const ALL = Object.keys(COMMAND_SHAPE);
const except = (...left: string[]): string[] => ALL.filter((setting) => !left.includes(setting));

const json = { help: 'Print the result as JSON.' };
const reportFlags = {
  json,
  markdown: { help: 'Print the pull request comment.' },
  'per-document': { help: "Add each document's scores." },
};

/** The rarer commands load on demand, so that the usual ones start sooner. */
export const COMMANDS: Record<string, Command> = {
  score: {
    summary: 'Print the scores.',
    flags: reportFlags,
    settings: ALL,
    run: score,
  },
  check: {
    summary: 'Score, compare with the baseline, and apply the gate.',
    flags: reportFlags,
    settings: ALL,
    run: check,
  },
  baseline: {
    summary: 'Write the baseline file named by --baseline (default seg-eval.baseline.json).',
    flags: reportFlags,
    settings: ALL,
    run: baseline,
  },
  explain: {
    summary: 'Draw one document: gold, baseline and predicted.',
    operand: 'ID',
    flags: {},
    settings: except('report-dir'),
    run: async (invocation) => (await import('./explain.js')).explain(invocation),
  },
  inspect: {
    summary: 'Show how the files are read, and why.',
    flags: { json },
    settings: except('report-dir'),
    run: async (invocation) => (await import('./inspect.js')).inspect(invocation),
  },
  compare: {
    summary: 'Score several systems on the same gold, and compare each with the first.',
    operand: 'PATH...',
    flags: { json, markdown: { help: 'Print the table as Markdown.' } },
    settings: except('predicted', 'baseline', 'baseline-ref', 'limits', 'report-dir'),
    run: async (invocation) => (await import('./compare.js')).compare(invocation),
  },
  convert: {
    summary: 'Rewrite segmentations in another format.',
    operand: 'PATH',
    flags: {
      to: {
        value: 'FORMAT',
        help: `JSON Lines of ${WRITABLE_FORMATS.join(', ')}, times; or segeval-json; or segeval-tsv, a folder. Required.`,
      },
      out: { value: 'PATH', help: 'A new file or folder to write. Default: standard output.' },
      field: { value: 'NAME', help: 'The key, column or annotator to read. Default: detected.' },
    },
    settings: READING_SETTINGS,
    run: async (invocation) => (await import('./convert.js')).convert(invocation),
  },
  agreement: {
    summary: "Measure agreement between gold's annotators.",
    flags: { metric: { value: 'b|s', help: 'The metric that measures agreement. Default: b.' }, json },
    settings: ['gold', 'near-miss', 'time-step', 'gold-format', 'gold-field', ...READING_SETTINGS, 'config', 'name'],
    run: async (invocation) => (await import('./agreement-command.js')).agreement(invocation),
  },
  history: {
    summary: 'Show the scores over the git history of the predictions, or of the baseline file.',
    flags: { json },
    settings: except('baseline-ref', 'report-dir'),
    run: async (invocation) => (await import('./history-command.js')).history(invocation),
  },
  init: {
    summary: 'Check the files, then write the config, the baseline and the workflow, where they are missing.',
    flags: {},
    settings: except('baseline-ref', 'report-dir', 'config', 'name'),
    run: async (invocation) => (await import('./init.js')).init(invocation),
  },
};
