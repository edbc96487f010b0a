// Drawn documents, as blocks.
import { timeText } from '../analysis/places.js';
import { CUT } from '../analysis/quotations.js';
import { METRICS } from '../metrics/registry.js';
import { placeOf } from '../model/errors.js';
import type { InvalidReason } from '../model/segmentation.js';
import type { Drawing, NewError, Passage, Quotation, RunPair, Strip, WorseDocument } from '../result/diagnosis.js';
import { deltaText, valueText } from '../result/numbers.js';
import type { ComparisonResult, SuiteResult } from '../result/result.js';
import { counted, grouped, quote } from '../support/wording.js';
import { type Block, labelledRow } from './outline-blocks.js';

export const NO_TEXT =
  '`show-text` is on, but these files hold no text to show. Name the source documents with the `text` setting.';

/** Each question is scored as a document of its own. */
export const documentNoun = ({ read }: Pick<SuiteResult, 'read'>): string =>
  read?.task === 'passages' ? 'question' : 'document';

export const INVALID_WORDS: Record<InvalidReason, string> = {
  missing: 'missing',
  unreadable: 'unreadable',
  misfit: 'different from gold in length or text',
};

export const ERROR_WORDS: Record<NewError['kind'], string> = {
  near: 'near miss',
  type: 'wrong type',
  extra: 'extra',
  missed: 'missed',
};

const LEGENDS: Record<Drawing['style'], string> = {
  gaps: 'A column is a gap between units: `|` boundary, `~` near miss, `t` wrong type, `+` extra, `x` missed, `^` newly wrong, `(40)` that many more empty gaps.',
  times: "A correct time is shown below gold's time: `+` extra, `x` missed, `^` newly wrong.",
  text: `The text as each side cuts it, with \`${CUT}\` at each boundary.`,
};

export const legendOf = (drawings: Drawing[]): Block => ({
  kind: 'footer',
  text: [...new Set(drawings.flatMap(({ style, strips }) => (strips.length > 0 ? LEGENDS[style] : [])))].join(' '),
});

export const placeText = (at: number, isTime: boolean): string =>
  isTime ? `at ${timeText(at)}` : `after unit ${grouped(at)}`;

/** A quotation with the colon that introduces it. It is one piece of text, so that it can run from right to left. */
export function quotationText({ before, after }: Quotation): string {
  if (after === undefined) return '';
  return `: ${quote(before === undefined ? after : before + CUT + after)}`;
}

export function stripBlock(strip: Strip, { style, length }: Pick<Drawing, 'style' | 'length'>): Block {
  const { gold, baseline, predicted, carets, from, to } = strip;
  const rows: [string, string][] = [['gold', gold]];
  if (baseline !== undefined) rows.push(['baseline', baseline]);
  rows.push(['new', predicted]);
  if (style === 'text') return { kind: 'excerpt', rows };
  if (style === 'gaps' && (from > 0 || to < length))
    rows.unshift(['units', `${grouped(from + 1)} to ${grouped(to)} of ${grouped(length)}`]);
  if (carets) rows.push(['', carets]);
  return { kind: 'drawing', text: rows.map((row) => labelledRow(...row)).join('\n') };
}

function holdingText({ isIntact, chunks, isRetrieved }: Passage['now']): string {
  if (isRetrieved) return 'retrieved';
  if (isIntact) return isRetrieved === undefined ? 'whole' : 'whole but not found within the budget';
  if (chunks > 1) return `cut over ${grouped(chunks)} chunks`;
  return chunks === 1 ? 'partly left out' : 'left out';
}

/** "passage 12 to 22 was whole, and is now cut over 2 chunks". A section is named by its heading, or else its number. */
export function passageText(passage: Passage): string {
  const { from, to, section, heading, baseline, now } = passage;
  const name = section
    ? `section ${heading ? quote(heading) : grouped(section)}`
    : `passage ${grouped(from + 1)} to ${grouped(to)}`;
  const [was, is] = [baseline && holdingText(baseline), holdingText(now)];
  const fate = was === undefined ? `is ${is}` : was === is ? `is still ${is}` : `was ${was}, and is now ${is}`;
  return `${name} ${fate}${quotationText(passage)}`;
}

export const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);

export const passageSentence = (passage: Passage): string => capitalized(passageText(passage));

/** For the page, which shows the passage's text anyway. */
export const passageTitle = (passage: Passage): string => passageSentence({ ...passage, after: undefined });

export const invalidText = (reason: InvalidReason): string =>
  `The prediction is invalid: it is ${INVALID_WORDS[reason]}.`;

export function drawingBlocks(drawing: Drawing): Block[] {
  const { strips, errors, passages, question, invalid, style } = drawing;
  const items = [
    ...(invalid ? [invalidText(invalid)] : []),
    ...(question === undefined ? [] : [`Question: ${quote(question)}`]),
    ...passages.map(passageSentence),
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

export const lossText = ({ metric }: ComparisonResult, { baseline, value }: WorseDocument): string =>
  `${METRICS[metric].label} ${valueText(metric, baseline)} → ${valueText(metric, value)} (${deltaText(metric, value - baseline)})`;

export function worstBlocks(suite: SuiteResult, comparison: ComparisonResult): Block[] {
  const { worst } = comparison;
  if (worst.length === 0) return [];
  const blocks = worst.flatMap((document): Block[] => {
    const { id, annotator, runs, errorCount } = document;
    const facts = [
      `${quote(id)}: ${lossText(comparison, document)}`,
      errorCount > 0 && counted(errorCount, 'new error'),
      `at ${placeOf(document)}`,
      annotator !== undefined && `drawn against annotator ${quote(annotator)}`,
      runs && `drawn from ${runsText(runs, suite.read?.runs ?? 1)}`,
    ];
    return [{ kind: 'paragraph', text: facts.filter(Boolean).join(', ') }, ...drawingBlocks(document)];
  });
  const noun = documentNoun(suite);
  const summary = `The ${worst.length === 1 ? noun : counted(worst.length, noun)} that lost most`;
  return [{ kind: 'details', summary, blocks: [...blocks, legendOf(worst)] }];
}
