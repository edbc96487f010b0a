import { type Block, splitMessage, toneAt } from '../report/blocks.js';
import { html } from './dom.js';

const prose = (text: string): (Node | string)[] =>
  splitMessage(text).map((part) => (part.literal ? html('code', {}, part.text) : part.text));

export function blockElement(block: Block): HTMLElement | undefined {
  switch (block.kind) {
    case 'verdict':
      return html('h1', { class: block.status }, ...prose(block.text));
    case 'heading':
      return html('h2', {}, ...prose(block.text));
    case 'paragraph':
    case 'footer':
      return html('p', { class: block.kind }, ...prose(block.text));
    case 'notices':
    case 'list':
      if (block.items.length === 0) return undefined;
      return html('ul', { class: block.kind }, ...block.items.map((item) => html('li', {}, ...prose(item))));
    case 'table': {
      const row = (cells: string[], index: number): HTMLElement =>
        html(
          'tr',
          {},
          ...cells.map((cell, at) =>
            html(
              index < 0 ? 'th' : 'td',
              { class: block.numeric.includes(at) ? 'number' : toneAt(block, index, at) },
              ...prose(cell),
            ),
          ),
        );
      const table = html(
        'table',
        {},
        html('thead', {}, row(block.header, -1)),
        html('tbody', {}, ...block.rows.map(row)),
      );
      return html('div', { class: 'scroll', tabindex: 0, role: 'region', 'aria-label': 'Scores' }, table);
    }
    // The page lists and draws every document itself.
    case 'details':
    case 'drawing':
      return undefined;
  }
}
