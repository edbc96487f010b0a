// Drawn documents, as blocks.
import { CUT } from '../analysis/excerpts.js';
import { METRICS } from '../metrics/registry.js';
import { placeOf } from '../model/errors.js';
import type { InvalidReason } from '../model/segmentation.js';
import { clockText } from '../model/times.js';
import type { Drawing, NewError, Passage, Quotation, RunPair, Strip, WorseDocument } from '../result/diagnosis.js';
import { changeText, scoreText } from '../result/numbers.js';
import type { Comparison } from '../result/schema.js';
import { counted, grouped, quote } from '../support/wording.js';
import type { Block } from './blocks.js';

export const NO_TEXT =
  '`show-text` is on, but these files hold no text to show. The `text` setting names the documents.';

export const INVALID_WORDS: Record<InvalidReason, string> = {
  missing: 'missing',
  unreadable: 'unreadable',
  misfit: 'of another length or text than gold',
};

export const ERROR_WORDS: Record<NewError['kind'], string> = {
  near: 'near miss',
  type: 'wrong type',
  extra: 'extra',
  missed: 'missed',
};

const LEGENDS: Record<Drawing['style'], string> = {
  gaps: 'A column is a gap between units: `|` boundary, `~` near miss, `t` wrong type, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.',
  times: "A time within the collar stands under gold's: `+` extra, `x` missed, `^` newly wrong.",
  text: `The text as each side cuts it, with \`${CUT}\` at each boundary.`,
};

export const legendOf = (drawings: Drawing[]): Block => ({
  kind: 'footer',
  text: [...new Set(drawings.flatMap(({ style, strips }) => (strips.length > 0 ? LEGENDS[style] : [])))].join(' '),
});

export const placeText = (at: number, isTime: boolean): string =>
  isTime ? `at ${clockText(at)}` : `after unit ${grouped(at)}`;

/** With the colon that introduces it. */
export function quotationText({ before, after }: Quotation): string {
  if (after === undefined) return '';
  return before === undefined ? `: ${quote(after)}` : `: ${quote(before)} ‖ ${quote(after)}`;
}

export function stripBlock(strip: Strip, { style, length }: Pick<Drawing, 'style' | 'length'>): Block {
  const { gold, baseline, predicted, carets, from, to } = strip;
  const isPart = style === 'gaps' && (from > 0 || to < length);
  const rows = [
    ...(isPart ? [`units     ${grouped(from + 1)} to ${grouped(to)} of ${grouped(length)}`] : []),
    `gold      ${gold}`,
    ...(baseline === undefined ? [] : [`baseline  ${baseline}`]),
    `new       ${predicted}`,
    ...(carets ? [`          ${carets}`] : []),
  ];
  return { kind: style === 'text' ? 'excerpt' : 'drawing', text: rows.map((row) => row.trimEnd()).join('\n') };
}

const holdingText = ({ isIntact, chunks }: Passage['now']): string =>
  isIntact
    ? 'whole'
    : chunks > 1
      ? `cut over ${grouped(chunks)} chunks`
      : chunks === 1
        ? 'partly left out'
        : 'left out';

export function passageText(passage: Passage): string {
  const { from, to, baseline, now } = passage;
  const [was, is] = [baseline && holdingText(baseline), holdingText(now)];
  const fate = was === undefined ? is : was === is ? `still ${is}` : `was ${was}, now ${is}`;
  return `${grouped(from + 1)} to ${grouped(to)}, ${fate}${quotationText(passage)}`;
}

export const invalidText = (reason: InvalidReason): string =>
  `The prediction is invalid: it is ${INVALID_WORDS[reason]}.`;

export function drawingBlocks(drawing: Drawing): Block[] {
  const { strips, errors, passages, question, invalid, style } = drawing;
  const items = [
    ...(invalid ? [invalidText(invalid)] : []),
    ...(question === undefined ? [] : [`Question: ${quote(question)}`]),
    ...passages.map((passage) => `Passage ${passageText(passage)}`),
    ...errors.map(
      (error) => `${ERROR_WORDS[error.kind]} ${placeText(error.at, style === 'times')}${quotationText(error)}`,
    ),
  ];
  return [...strips.map((strip) => stripBlock(strip, drawing)), { kind: 'list', items }];
}

/** Names the runs of whichever sides have several. */
export const runsText = ({ baseline, baselineCount, name }: RunPair, runCount: number): string =>
  [runCount > 1 && `run ${quote(name)}`, baselineCount > 1 && `the baseline's run ${baseline + 1} of ${baselineCount}`]
    .filter(Boolean)
    .join(' and ');

export const lossText = ({ metric }: Comparison, { baseline, value }: WorseDocument): string =>
  `${METRICS[metric].label} ${scoreText(baseline)} → ${scoreText(value)} (${changeText(value - baseline)})`;

export function worstBlock(comparison: Comparison, runCount: number): Block[] {
  const { worst } = comparison;
  if (worst.length === 0) return [];
  const blocks = worst.flatMap((document): Block[] => {
    const { id, annotator, runs, errorCount } = document;
    const facts = [
      `${quote(id)}: ${lossText(comparison, document)}`,
      errorCount > 0 && counted(errorCount, 'new error'),
      `at ${placeOf(document)}`,
      annotator !== undefined && `drawn against annotator ${quote(annotator)}`,
      runs && `drawn from ${runsText(runs, runCount)}`,
    ];
    return [{ kind: 'paragraph', text: facts.filter(Boolean).join(', ') }, ...drawingBlocks(document)];
  });
  const summary = `The ${worst.length === 1 ? 'document' : counted(worst.length, 'document')} that lost most`;
  return [{ kind: 'details', summary, blocks: [...blocks, legendOf(worst)] }];
}
