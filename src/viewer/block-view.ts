// Strings become text nodes, so nothing from the corpus is ever parsed as markup.
import { type ComponentChild, h } from 'preact';
import { type Block, type Link, splitMessage, type TableBlock, toneAt, visible } from '../report/blocks.js';
import { type Address, link } from './address.js';

export const prose = (text: string): ComponentChild[] =>
  splitMessage(text).map((part) => (part.literal ? h('code', null, part.text) : part.text));

function linkTo(target: Link, { suite, metric }: Address, children: ComponentChild): ComponentChild {
  if ('suite' in target) return link(target, children);
  return link({ suite, metric, ...target }, children, () => document.getElementById('documents')?.scrollIntoView());
}

function table(block: TableBlock, address: Address): ComponentChild {
  const { header, rows, numeric, links } = block;
  const classAt = (row: number, column: number): string =>
    [
      numeric.includes(column) && 'number',
      toneAt(block, row, column),
      header[column].endsWith('interval') && 'wide-only',
    ]
      .filter(Boolean)
      .join(' ');
  const body = rows.map((cells, row) =>
    h(
      'tr',
      null,
      cells.map((cell, column) =>
        h(
          'td',
          { class: classAt(row, column) },
          links && column === 0 ? linkTo(links[row], address, prose(cell)) : prose(cell),
        ),
      ),
    ),
  );
  const titles = header.map((title, column) => h('th', { class: classAt(-1, column) }, prose(title)));
  return h(
    'div',
    { class: links ? 'scroll long' : 'scroll', tabIndex: 0, role: 'region', 'aria-label': `${header[0]} table` },
    h('table', null, h('thead', null, h('tr', null, titles)), h('tbody', null, body)),
  );
}

export function blockView(block: Block, address: Address): ComponentChild {
  switch (block.kind) {
    case 'verdict':
      return h('h1', { class: block.status }, prose(block.text));
    case 'heading':
      return h('h2', null, prose(block.text));
    case 'paragraph':
    case 'footer':
      return h('p', { class: block.kind }, prose(block.text));
    case 'notices':
    case 'list': {
      const items = block.items.map((item, at) => {
        const target = block.links?.[at];
        return h('li', null, prose(item), target && [' ', linkTo(target, address, 'Show these')]);
      });
      return items.length > 0 && h('ul', { class: block.links ? 'causes' : block.kind }, items);
    }
    case 'table':
      return table(block, address);
    case 'drawing':
    case 'excerpt':
      return h(
        'pre',
        null,
        block.text.split('\n').map((line) => h('div', null, visible(line))),
      );
    case 'details':
      return h(
        'details',
        null,
        h('summary', null, block.summary),
        block.blocks.map((each) => blockView(each, address)),
      );
  }
}
