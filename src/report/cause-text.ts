// What a change did, in words: its causes, its chunks and its counts of errors.
import { METRICS } from '../metrics/registry.js';
import type { InvalidReason } from '../model/segmentation.js';
import type { Cause, ChunkChange, ChunkSizes } from '../result/diagnosis.js';
import type { ComparisonResult, SuiteResult } from '../result/result.js';
import { counted, grouped, quote, quoteAll } from '../support/wording.js';
import { documentNoun, INVALID_WORDS, passageText, placeText, quotationText, runsText } from './document-blocks.js';
import type { Block, Link } from './outline-blocks.js';

const listed = (items: string[], last: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

/** "55 of 114 new extra boundaries", or after another cause "20 of the other 59 new extra boundaries". */
function errorsText({ count, of, errors, isFixed, isRest }: Cause): string {
  const [fresh, fixed] = errors === 'extra' ? ['new extra', 'removed extra'] : ['newly missed', 'newly found'];
  const kind = `${isFixed ? fixed : fresh} boundaries`;
  if (count === of) return `All ${grouped(of)} ${isRest ? 'other ' : ''}${kind}`;
  return `${grouped(count)} of ${isRest ? 'the other ' : ''}${grouped(of)} ${kind}`;
}

export function claimOf(cause: Cause, isTime: boolean): string {
  const { reason, count, of, baseline = 0, documents = 0, size = 0, isFixed } = cause;
  const errors = errorsText(cause);
  const terms = listed(
    cause.terms.map((term, _, all) => quote(term.text) + (all.length > 1 ? ` (${grouped(term.count)})` : '')),
    'or',
  );
  const distance = isTime ? counted(Math.ceil(size / 100) / 10, 'second') : counted(size, 'unit');
  switch (reason) {
    case 'invalid': {
      const why = cause.terms.map((term) => `${grouped(term.count)} ${INVALID_WORDS[term.text as InvalidReason]}`);
      return `${grouped(count)} of ${counted(of, 'prediction')} ${count === 1 ? 'is' : 'are'} invalid (${listed(why, 'and')}). The baseline had ${grouped(baseline)}`;
    }
    case 'more':
    case 'fewer':
      return `There are ${reason} boundaries: ${grouped(count)}, where the baseline has ${grouped(baseline)} and gold ${grouped(of)}`;
    case 'undivided': {
      const verb = isFixed ? 'had' : documents === 1 ? 'now has' : 'now have';
      return `${errors} are in ${counted(documents, 'document')} that ${verb} no boundary at all`;
    }
    case 'limit': {
      const place = isTime ? placeText(size, true).replace('at', 'after') : placeText(size, false);
      return `${isFixed ? 'The baseline had' : 'The predictions have'} no boundary ${place}, in any document. ${errors} lie beyond that limit`;
    }
    case 'later':
    case 'earlier':
      return `${errors} ${isFixed ? 'were' : 'are now'} placed ${reason} than in gold, typically by ${distance}`;
    case 'start':
    case 'end':
      return `${errors} are in the ${reason === 'start' ? 'first' : 'last'} tenth of their document`;
    case 'short':
      return `${errors} ${cause.errors === 'extra' ? 'cut off a' : 'are next to a gold'} segment of at most ${distance}`;
    case 'after':
      return `${errors} follow ${terms}`;
    case 'before':
      return `${errors} come before ${terms}`;
    case 'split':
      return `${errors} split ${terms}`;
    case 'merged':
      return `${errors} ${isFixed ? 'separate' : 'merge'} ${terms}`;
  }
}

/** An item of a list, with the documents that the page can show for it. */
interface LinkedItem {
  text: string;
  link?: Link;
}

const linkedList = (items: LinkedItem[]): Block => ({
  kind: 'list',
  items: items.map(({ text }) => text),
  links: items.map(({ link }) => link),
});

function causeItems(
  { read }: SuiteResult,
  { causes, inSlices }: ComparisonResult,
  test: (cause: Cause) => boolean,
): LinkedItem[] {
  const isTime = read?.task === 'times';
  return causes.flatMap((cause, at) => {
    if (!test(cause)) return [];
    const { example } = cause;
    const claim = claimOf(cause, isTime);
    const scoped = inSlices ? `In ${quoteAll(inSlices, 3)}, ${claim[0].toLowerCase()}${claim.slice(1)}` : claim;
    const place = example.at === undefined || example.before !== undefined ? '' : ` ${placeText(example.at, isTime)}`;
    return {
      text: `${scoped}. For example ${quote(example.id)}${place}${quotationText(example) || '.'}`,
      link: { cause: String(at + 1) },
    };
  });
}

const passageNoun = ({ read }: SuiteResult): string => (read?.task === 'passages' ? 'passage' : 'gold section');

function chunkItems(change: ChunkChange, noun: string): LinkedItem[] {
  const { unit, baseline, now, total, newlyCut, newlyIntact, search } = change;
  const some = (count: number): string => `${grouped(count)} of ${counted(total, noun)} ${count === 1 ? 'is' : 'are'}`;
  const losses: [count: number, cause: string, text: string][] = search
    ? [
        [search.cut, 'cut', 'now cut, and so no longer retrieved'],
        [search.notFound, 'not found', 'still whole, but no longer found within the budget'],
      ]
    : [[newlyCut, 'cut', `newly cut${newlyIntact > 0 ? `, and ${grouped(newlyIntact)} newly whole` : ''}`]];
  const sizes = ({ least, median, most }: ChunkSizes): string =>
    `${grouped(median)} (${grouped(least)} to ${grouped(most)})`;
  return [
    ...losses
      .filter(([count]) => count > 0)
      .sort((a, b) => b[0] - a[0])
      .map(([count, cause, text]) => ({ text: `${some(count)} ${text}.`, link: { cause } })),
    {
      text: `Chunks: ${grouped(baseline.count)} → ${grouped(now.count)}. Their median size in ${unit}s: ${sizes(baseline)} → ${sizes(now)}.`,
    },
  ];
}

/** The causes of the new errors lead, unless the run passes with a better score. The other causes are folded. */
export function causeBlocks(suite: SuiteResult, comparison: ComparisonResult): { leading: Block; folded: Block[] } {
  const isGain = suite.status === 'passed' && suite.metrics[comparison.metric]?.verdict === 'improved';
  const leads = ({ errors, isFixed }: Cause): boolean => !errors || Boolean(isFixed) === isGain;
  const ofChunks = comparison.chunks ? chunkItems(comparison.chunks, passageNoun(suite)) : [];
  const others = causeItems(suite, comparison, (cause) => !leads(cause));
  const summary = isGain ? 'What got worse' : 'What the change fixed';
  return {
    leading: linkedList([...ofChunks, ...causeItems(suite, comparison, leads)]),
    folded: others.length > 0 ? [{ kind: 'details', summary, blocks: [linkedList(others)] }] : [],
  };
}

/** A question's passages are not listed here, because they are shown with the questions that lost most. */
export function cutSectionsBlocks({ read }: SuiteResult, { chunks }: ComparisonResult): Block[] {
  if (read?.task === 'passages' || !chunks?.examples.length) return [];
  const { examples, newlyCut } = chunks;
  const summary = `${examples.length < newlyCut ? `The first ${examples.length}` : 'The'} newly cut gold sections`;
  const items = examples.map((section) => ({
    text: `In ${quote(section.id)}, ${passageText(section)}`,
    link: { document: section.id, cause: 'cut', at: String(section.from) },
  }));
  return [{ kind: 'details', summary, blocks: [linkedList(items)] }];
}

const ERROR_KINDS = [
  ['missed', 'missed'],
  ['extra', 'extra'],
  ['near', 'near misses'],
  ['wrongType', 'wrong types'],
] as const;

export function changesText(
  suite: SuiteResult,
  { metric, better, worse, compared, boundaries, runs }: ComparisonResult,
): string {
  const { read } = suite;
  const isTime = read?.task === 'times';
  const kinds = ERROR_KINDS.flatMap(([kind, name]) => {
    const [before, now] = [boundaries?.baseline[kind], boundaries?.now[kind]];
    if ((before ?? now) === undefined || (isTime && kind === 'near')) return [];
    const change = (now ?? 0) - (before ?? 0);
    return `${name} ${grouped(now ?? 0)} (${change > 0 ? '+' : ''}${change === 0 ? 'same' : grouped(change)})`;
  });
  return [
    `By ${METRICS[metric].label}, ${grouped(worse)} of ${counted(compared, documentNoun(suite))} got worse and ${grouped(better)} better.`,
    boundaries && `${isTime ? 'Times outside the collar' : 'Boundaries'}: ${kinds.join(', ')}.`,
    runs && `Errors are counted in ${runsText(runs, read?.runs ?? 1)}, whose score is nearest the mean.`,
  ]
    .filter(Boolean)
    .join(' ');
}
