// What a change did, in words: its causes, its chunks and its counts of errors.
import { METRICS } from '../metrics/registry.js';
import type { InvalidReason } from '../model/segmentation.js';
import type { Cause, ChunkChange, ChunkSizes } from '../result/diagnosis.js';
import type { Comparison, SuiteResult } from '../result/schema.js';
import { counted, grouped, quote } from '../support/wording.js';
import type { Block } from './blocks.js';
import { INVALID_WORDS, passageText, placeText, quotationText, runsText } from './document-blocks.js';

const listed = (items: string[], last: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

function errorsText({ count, of, errors, isFixed }: Cause): string {
  const share = count === of ? `All ${grouped(of)}` : `${grouped(count)} of ${grouped(of)}`;
  if (isFixed)
    return `Fixed: ${share} ${errors === 'extra' ? 'extra boundaries that are gone' : 'boundaries that are no longer missed'}`;
  return `${share} ${errors === 'extra' ? 'new extra' : 'newly missed'} boundaries`;
}

export function claimOf(cause: Cause, isTime: boolean): string {
  const { reason, count, of, baseline = 0, size = 0, isFixed } = cause;
  const errors = errorsText(cause);
  const terms = listed(
    cause.terms.map((term, _, all) => quote(term.text) + (all.length > 1 ? ` (${grouped(term.count)})` : '')),
    'or',
  );
  const distance = isTime ? counted(Math.ceil(size / 100) / 10, 'second') : counted(size, 'unit');
  switch (reason) {
    case 'invalid': {
      const why = cause.terms.map((term) => `${grouped(term.count)} ${INVALID_WORDS[term.text as InvalidReason]}`);
      return `${grouped(count)} of ${counted(of, 'prediction')} ${count === 1 ? 'is' : 'are'} invalid (${listed(why, 'and')}), where the baseline records ${grouped(baseline)}`;
    }
    case 'undivided':
      return `${grouped(count)} of ${counted(of, 'document')} now ${count === 1 ? 'has' : 'have'} no boundary at all`;
    case 'more':
    case 'fewer':
      return `There are ${reason} boundaries: ${grouped(count)}, where the baseline has ${grouped(baseline)} and gold ${grouped(of)}`;
    case 'later':
    case 'earlier':
      return `${errors} ${isFixed ? 'were' : 'are now'} placed ${reason} than in gold, typically by ${distance}`;
    case 'start':
    case 'end':
      return `${errors} are in the ${reason === 'start' ? 'first' : 'last'} tenth of their document`;
    case 'short':
      return `${errors} ${cause.errors === 'extra' ? 'cut off a' : 'border on a gold'} segment of at most ${distance}`;
    case 'after-word':
    case 'after-character':
      return `${errors} follow ${terms}`;
    case 'before-word':
    case 'before-character':
      return `${errors} come before ${terms}`;
    case 'split':
      return `${errors} split ${terms}`;
    case 'merged':
      return `${errors} ${isFixed ? 'separate' : 'merge'} ${terms}`;
  }
}

function causeText(cause: Cause, isTime: boolean): string {
  const { example } = cause;
  const quotation = quotationText(example);
  const place = example.at === undefined || example.before !== undefined ? '' : ` ${placeText(example.at, isTime)}`;
  return `${claimOf(cause, isTime)}. For example ${quote(example.id)}${place}${quotation || '.'}`;
}

const passageNoun = ({ read }: SuiteResult): string => (read?.task === 'passages' ? 'passage' : 'gold section');

function chunksText({ unit, baseline, now, total, newlyCut, newlyIntact }: ChunkChange, noun: string): string[] {
  const sizes = ({ least, median, most }: ChunkSizes): string =>
    `${grouped(median)} (${grouped(least)} to ${grouped(most)})`;
  return [
    `Chunks: ${grouped(baseline.count)} → ${grouped(now.count)}. Their median size in ${unit}s: ${sizes(baseline)} → ${sizes(now)}.`,
    `${grouped(newlyCut)} of ${counted(total, noun)} ${newlyCut === 1 ? 'is' : 'are'} newly cut, and ${grouped(newlyIntact)} newly whole.`,
  ];
}

/** Leads the report, and is empty when nothing stands out. */
export function causesBlock(suite: SuiteResult, { causes, chunks }: Comparison): Block {
  const ofChunks = chunks ? chunksText(chunks, passageNoun(suite)) : [];
  return {
    kind: 'list',
    items: [...ofChunks, ...causes.map((cause) => causeText(cause, suite.read?.task === 'times'))],
    links: [
      ...ofChunks.map((_, at) => (at === 1 && chunks?.newlyCut ? { cause: 'cut' } : undefined)),
      ...causes.map((_, at) => ({ cause: String(at + 1) })),
    ],
  };
}

export function newlyCutBlock(suite: SuiteResult, { chunks }: Comparison): Block[] {
  if (!chunks?.examples.length) return [];
  const { examples, newlyCut } = chunks;
  const summary = `${examples.length < newlyCut ? `The first ${examples.length}` : 'The'} newly cut ${passageNoun(suite)}s`;
  const items = examples.map((passage) => `${quote(passage.id)}, ${passageText(passage)}`);
  return [{ kind: 'details', summary, blocks: [{ kind: 'list', items }] }];
}

const ERROR_KINDS = [
  ['missed', 'missed'],
  ['extra', 'extra'],
  ['near', 'near misses'],
  ['wrongType', 'wrong types'],
] as const;

export function changesText(
  { read }: SuiteResult,
  { metric, better, worse, compared, boundaries, runs }: Comparison,
): string {
  const isTime = read?.task === 'times';
  const kinds = ERROR_KINDS.flatMap(([kind, name]) => {
    const [before, now] = [boundaries?.baseline[kind], boundaries?.now[kind]];
    if ((before ?? now) === undefined || (isTime && kind === 'near')) return [];
    const change = (now ?? 0) - (before ?? 0);
    return `${name} ${grouped(now ?? 0)} (${change > 0 ? '+' : ''}${change === 0 ? 'same' : grouped(change)})`;
  });
  const documents = counted(compared, read?.task === 'passages' ? 'question' : 'document');
  return [
    `By ${METRICS[metric].label}, ${grouped(worse)} of ${documents} got worse and ${grouped(better)} better.`,
    boundaries && `${isTime ? 'Times, by the collar' : 'Boundaries'}: ${kinds.join(', ')}.`,
    runs && `Errors are counted in ${runsText(runs, read?.runs ?? 1)}, nearest the mean score.`,
  ]
    .filter(Boolean)
    .join(' ');
}
