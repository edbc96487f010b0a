// Strings become text nodes, so nothing from the corpus is ever parsed as markup.
import { type ComponentChild, h } from 'preact';
import { useState } from 'preact/hooks';
import { directionOf, withDirectedCuts } from '../report/direction.js';
import { type Block, type Link, splitMessage, type TableBlock, toneAt, visible } from '../report/outline-blocks.js';
import { grouped } from '../support/wording.js';
import { type Address, link } from './address.js';
import { button } from './controls.js';

/** Users' text, set apart from the line around it and in its own direction. */
export const directed = (tag: string, text: string, direction = directionOf(text)): ComponentChild =>
  h(tag, { dir: direction }, withDirectedCuts(text, direction));

export const prose = (text: string): ComponentChild[] =>
  splitMessage(text).map((part) => (part.literal ? directed('code', part.text) : part.text));

/** Moves the view and the keyboard's focus to the list of documents. */
export function showDocumentList(): void {
  const heading = document.getElementById('documents-heading');
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

function linkTo(target: Link, { suite, metric }: Address, children: ComponentChild): ComponentChild {
  if ('suite' in target) return link(target, children);
  return link({ suite, metric, ...target }, children, 'document' in target ? undefined : showDocumentList);
}

const isChosen = (target: Link | undefined, { suite, slice }: Address): boolean =>
  target !== undefined &&
  (('suite' in target && target.suite === suite) || ('slice' in target && target.slice === slice));

/** A table of suites or slices shows this many rows until the reader asks for more. */
const FIRST_ROWS = 10;

function TableView({ block, address }: { block: TableBlock; address: Address }): ComponentChild {
  const { header, rows, numeric, links } = block;
  const [isOpen, setOpen] = useState(false);
  const classAt = (row: number, column: number): string =>
    [
      numeric.includes(column) && 'number',
      toneAt(block, row, column),
      header[column].endsWith('interval') && 'wide-only',
    ]
      .filter(Boolean)
      .join(' ');
  const body = rows.map((cells, row) => {
    const chosen = isChosen(links?.[row], address);
    if (links && row >= FIRST_ROWS && !isOpen && !chosen) return undefined;
    const cellViews = cells.map((cell, column) =>
      h(
        'td',
        { class: classAt(row, column) },
        links && column === 0 ? linkTo(links[row], address, prose(cell)) : prose(cell),
      ),
    );
    return h('tr', { 'aria-current': chosen }, cellViews);
  });
  const titles = header.map((title, column) => h('th', { class: classAt(-1, column) }, prose(title)));
  return [
    h(
      'div',
      { class: 'scroll', tabIndex: 0, role: 'region', 'aria-label': `${header[0]} table` },
      h('table', null, h('thead', null, h('tr', null, titles)), h('tbody', null, body)),
    ),
    links &&
      rows.length > FIRST_ROWS &&
      h(
        'p',
        null,
        button(isOpen ? 'Show fewer rows' : `Show all ${grouped(rows.length)} rows`, () => setOpen(!isOpen)),
      ),
  ];
}

export function blockView(block: Block, address: Address): ComponentChild {
  switch (block.kind) {
    case 'verdict':
      return h('h1', { class: block.status }, prose(block.text));
    case 'heading':
      return h('h2', null, prose(block.text));
    case 'paragraph':
    case 'footer':
      return block.text !== '' && h('p', { class: block.kind }, prose(block.text));
    case 'notices':
    case 'list': {
      const items = block.items.map((item, at) => {
        const target = block.links?.[at];
        const label = target && 'document' in target ? 'Show it' : 'Show these';
        return h('li', null, prose(item), target && [' ', linkTo(target, address, label)]);
      });
      return items.length > 0 && h('ul', { class: block.links ? 'causes' : block.kind }, items);
    }
    case 'table':
      return h(TableView, { block, address });
    case 'drawing':
      return h('pre', null, block.text);
    case 'excerpt': {
      const direction = directionOf(block.rows[0][1]);
      const rows = block.rows.map(([side, text]) => [h('dt', null, side), directed('dd', visible(text), direction)]);
      return h('dl', { class: 'excerpt' }, rows);
    }
    case 'details':
      return h(
        'details',
        null,
        h('summary', null, block.summary),
        block.blocks.map((each) => blockView(each, address)),
      );
  }
}

export const noticesView = (items: string[]): ComponentChild => blockView({ kind: 'notices', items }, {});
