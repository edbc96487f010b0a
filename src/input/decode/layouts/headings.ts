import type { Token } from 'markdown-it';
import { endsAt } from '../../../model/segmentation.js';
import { countUnits, runningText } from '../../../model/text.js';
import { type Layout, wholeFile } from './layout.js';

let parsing: Promise<(text: string) => number[]> | undefined;

/** Finds the lines on which headings start. The parser is slow to load, so only Markdown pays for it. */
async function headingFinder(): Promise<(text: string) => number[]> {
  const [{ default: MarkdownIt }, { default: frontMatter }] = await Promise.all([
    import('markdown-it'),
    import('markdown-it-front-matter'),
  ]);
  const parser = new MarkdownIt('commonmark').disable(['inline', 'text_join']);
  parser.use(frontMatter, () => undefined);
  let starts: number[] = [];
  const takeHeadings = (tokens: Token[]): false => {
    // A heading in a quotation or a list belongs to that, and starts no section.
    for (const { type, level, map } of tokens.splice(0))
      if (type === 'heading_open' && level === 0 && map) starts.push(map[0]);
    return false;
  };
  // Before each block, since all the tokens of a long file would not fit in memory.
  parser.block.ruler.before('code', 'take_headings', ({ tokens }: { tokens: Token[] }) => takeHeadings(tokens));
  return (text) => {
    starts = [];
    takeHeadings(parser.parse(text, {}));
    return starts;
  };
}

/** A section starts at each heading. */
export const markdown: Layout = {
  async read(content, { unit = 'character' }) {
    const starts = (await (parsing ??= headingFinder()))(content);
    const lines = content.split('\n');
    let length = 0;
    const offsets = [0, ...starts].map(
      (start, at) => (length += countUnits(runningText(lines.slice(start, starts[at]).join('\n'), unit))),
    );
    return wholeFile(length > 0 ? { ends: endsAt(offsets, length), text: runningText(content, unit) } : undefined);
  },
};
