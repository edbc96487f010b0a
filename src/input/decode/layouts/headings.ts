import type { Token } from 'markdown-it';
import { endsAt } from '../../../model/segmentation.js';
import { countUnits, documentText, runningText } from '../../../model/text.js';
import { type Layout, wholeFile } from './layout.js';

let parsing: Promise<(text: string) => number[]> | undefined;

/** Blanks out YAML or TOML front matter. Between two rules, only lines that start with a key are front matter. */
function withoutFrontMatter(text: string): string {
  const [block, mark, body] = /^(---|\+\+\+)[^\S\n]*\n([^]*?)^(?:\1|\.\.\.)[^\S\n]*$/my.exec(text) ?? [];
  const isFrontMatter =
    block !== undefined && (mark === '+++' || /^[\w"'][^\n]*:(\s|$)/.test(body.replace(/^(#.*)?\n/gm, '')));
  return isFrontMatter ? block.replace(/[^\n]/g, '') + text.slice(block.length) : text;
}

/** Finds the lines on which headings start. The parser is slow to load, so only Markdown pays for it. */
async function headingFinder(): Promise<(text: string) => number[]> {
  const { default: MarkdownIt } = await import('markdown-it');
  const parser = new MarkdownIt('commonmark').disable(['inline', 'text_join']);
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
    takeHeadings(parser.parse(withoutFrontMatter(text), {}));
    return starts;
  };
}

/** A section starts at each heading. */
export const markdown: Layout = {
  async read(content, { unit = 'character', findReturns }) {
    const starts = (await (parsing ??= headingFinder()))(content);
    const lines = content.split('\n');
    let length = 0;
    const offsets = [0, ...starts].map(
      (start, at) => (length += countUnits(runningText(lines.slice(start, starts[at]).join('\n'), unit))),
    );
    return wholeFile(
      length > 0 ? { ends: endsAt(offsets, length), text: documentText({ content, findReturns }, unit) } : undefined,
    );
  },
};
