import type { Result, Status } from '../result/result.js';
import { shortened } from '../support/wording.js';
import { directionOf, isolated } from './direction.js';
import { type Detail, outline } from './outline.js';
import { type Block, labelledRow, splitMessage, toneAt, visible } from './outline-blocks.js';

/** GitHub refuses comments over 65,536 characters, and drops summaries over 1 MiB. */
export const COMMENT_BYTES = 59_000;
export const SUMMARY_BYTES = 1_000_000;

const ICONS: Record<Status, string> = { error: '⚠️', failed: '❌', accepted: '☑️', 'no-baseline': 'ℹ️', passed: '✅' };

const TONE_ICONS = { worse: '❌ ', better: '✅ ', none: '' };

const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function code(text: string): string {
  const fence = fenceFor(text, 1);
  const pad = /^[` ]|[` ]$|^$/.test(text) ? ' ' : '';
  return `${fence}${pad}${text}${pad}${fence}`;
}

function codeBlock(lines: string[]): string {
  const text = lines.join('\n');
  return `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`;
}

const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}.,;:()'%+±†…·→↑↓-]*|n\/a)$/u;
const LINKS_OR_EMOJI = /www\.|gh-\d|:.+:|\.\p{L}/iu;

/** Any word that Markdown or GitHub could act on becomes code, since escaping does not stop mentions and links. */
function words(text: string): string {
  return text.replace(/\S+/g, (word) => {
    if (PLAIN_WORD.test(word) && !LINKS_OR_EMOJI.test(word)) return word;
    const [, inner, punctuation] = /^(.+?)([.,;:]?)$/su.exec(word) ?? [];
    return code(inner) + punctuation;
  });
}

const LONGEST_MESSAGE = 2000;

const prose = (text: string): string =>
  splitMessage(shortened(text, LONGEST_MESSAGE))
    .map((part) => (part.literal ? isolated(part.text, directionOf(part.text), code) : words(part.text)))
    // Code spans that touch would run together into one longer fence.
    .reduce((line, part) => line + (line.endsWith('`') && part.startsWith('`') ? ' ' : '') + part, '')
    .trim();

function renderBlock(block: Block): string {
  switch (block.kind) {
    case 'verdict':
      return `${ICONS[block.status]} ${prose(block.text).replace(/^[\w ,]+[:.]/, '**$&**')}`;
    case 'heading':
      return `#### ${prose(block.text)}`;
    case 'paragraph':
      return prose(block.text);
    case 'footer':
      return block.text && `<sub>${prose(block.text)}</sub>`;
    case 'drawing':
      return codeBlock(block.text.split('\n').map(visible));
    case 'excerpt': {
      const direction = directionOf(block.rows[0][1]);
      return codeBlock(block.rows.map(([side, text]) => labelledRow(side, isolated(visible(text), direction))));
    }
    case 'notices':
      return block.items.length === 0
        ? ''
        : `> [!NOTE]\n${block.items.map((item) => `> ${prose(item)}`).join('\n>\n')}`;
    case 'list':
      return block.items.map((item) => `- ${prose(item)}`).join('\n');
    case 'details':
      return `<details><summary>${prose(block.summary)}</summary>\n\n${renderBlocks(block.blocks)}\n\n</details>`;
    case 'table': {
      const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
      const row = (cells: string[], at: number): string =>
        line(
          cells.map(
            (text, column) => TONE_ICONS[toneAt(block, at, column) ?? 'none'] + prose(text).replaceAll('|', '\\|'),
          ),
        );
      const rule = line(block.header.map((_, column) => (block.numeric.includes(column) ? '--:' : ':--')));
      return [row(block.header, -1), rule, ...block.rows.map(row)].join('\n');
    }
  }
}

export const renderBlocks = (blocks: Block[]): string => blocks.map(renderBlock).filter(Boolean).join('\n\n');

/** Ever shorter reports, down to the verdict alone. The drawings go first, and then whole suites, the failed ones last. */
function* lessAndLess(suites: number): Generator<Detail> {
  const halves = (count: number): number[] => (count > 0 ? [count, ...halves(count >> 1)] : [0]);
  for (const drawn of halves(suites)) yield { drawn };
  for (const sections of halves(suites >> 1)) yield { drawn: 0, sections };
  for (const listed of halves(suites >> 1)) yield { drawn: 0, sections: 0, listed };
}

/** A pass needs no attention, so it takes one line. */
const folded = ([verdict, ...rest]: Block[]): Block[] => [
  verdict,
  { kind: 'details', summary: 'Details', blocks: rest },
];

/** The report in at most `mostBytes`, which it reaches by dropping whole sections. */
export function renderMarkdown(result: Result, mostBytes = COMMENT_BYTES, scoresOnly = false): string {
  let markdown = '';
  for (const detail of lessAndLess(result.suites.length)) {
    const blocks = outline(result, { ...detail, scoresOnly });
    markdown = `${renderBlocks(result.status === 'passed' && !scoresOnly ? folded(blocks) : blocks)}\n`;
    if (new TextEncoder().encode(markdown).length <= mostBytes) break;
  }
  return markdown;
}
