import type { Status } from '../result/result.js';
import { logLine } from './log-text.js';
import { type Block, labelledRow, type TableBlock, toneAt } from './outline-blocks.js';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow';

export interface Terminal {
  paint: (style: Style, text: string) => string;
  /** The columns that text takes up. */
  widthOf: (text: string) => number;
}

const STATUS_STYLES: Record<Status, Style> = {
  error: 'red',
  failed: 'red',
  accepted: 'yellow',
  'no-baseline': 'yellow',
  passed: 'green',
};

function renderTable(table: TableBlock, { paint, widthOf }: Terminal): string {
  const { header, rows, numeric } = table;
  const all = [header, ...rows].map((cells) => cells.map(logLine));
  const widths = header.map((_, at) => all.reduce((most, cells) => Math.max(most, widthOf(cells[at])), 0));
  const lines = all.map((cells, row) =>
    cells
      .map((cell, at) => {
        const pad = ' '.repeat(widths[at] - widthOf(cell));
        const tone = toneAt(table, row - 1, at);
        const shown = tone ? paint(tone === 'worse' ? 'red' : 'green', cell) : cell;
        return numeric.includes(at) ? pad + shown : shown + pad;
      })
      .join('  ')
      .trimEnd(),
  );
  return [paint('bold', lines[0]), ...lines.slice(1)].join('\n');
}

const indented = (text: string): string =>
  text
    .split('\n')
    .map((line) => `  ${logLine(line)}`)
    .join('\n');

function renderBlock(block: Block, terminal: Terminal): string {
  const { paint } = terminal;
  switch (block.kind) {
    case 'verdict':
      return paint(STATUS_STYLES[block.status], logLine(block.text));
    case 'heading':
      return paint('bold', logLine(block.text));
    case 'paragraph':
      return logLine(block.text);
    case 'footer':
      return block.text && paint('dim', logLine(block.text));
    case 'drawing':
      return indented(block.text).replace(/[+x^]+(?![a-z])/g, (marks) => paint('red', marks));
    case 'excerpt':
      return indented(block.rows.map((row) => labelledRow(...row)).join('\n'));
    case 'notices':
      return block.items.map((item) => `${paint('yellow', 'Note:')} ${logLine(item)}`).join('\n');
    case 'list':
      return block.items.map((item) => `- ${logLine(item)}`).join('\n');
    case 'details':
      return `${paint('bold', logLine(block.summary))}\n\n${renderTerminal(block.blocks, terminal)}`;
    case 'table':
      return renderTable(block, terminal);
  }
}

const PLAIN: Terminal = { paint: (_, text) => text, widthOf: (text) => text.length };

export function renderTerminal(blocks: Block[], terminal = PLAIN): string {
  const parts = blocks
    .map((block) => ({ kind: block.kind, text: renderBlock(block, terminal) }))
    .filter(({ text }) => text);
  // A drawing stays with the line that introduces it.
  const gapBefore = (at: number): string =>
    at === 0
      ? ''
      : ['drawing', 'excerpt'].includes(parts[at].kind) && parts[at - 1].kind === 'paragraph'
        ? '\n'
        : '\n\n';
  return parts.map(({ text }, at) => gapBefore(at) + text).join('');
}
