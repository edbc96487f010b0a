// Lists as Python and numpy print them, which is what pandas leaves in a cell.

const TOKEN =
  /[\s,;]*(?:u?(?<quote>["'])|(?<wrapper>(?:np\.\w+|array|tensor)\()|(?<open>[[({])|(?<close>[\])}])|:|dtype=[^)]*|(?<word>[^\s,;[\](){}"']+))/sy;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const WORDS: Record<string, unknown> = { True: true, False: false, None: null };

const unescaped = (text: string): string =>
  text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );

/** Where a string ends, or the text's length if it never does. A regular expression overflows on a long string. */
export function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf(text[opening], opening + 1); at >= 0; at = text.indexOf(text[opening], at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function closed(opening: string, items: unknown[]): unknown {
  if (opening === '{')
    return Object.fromEntries(
      items.flatMap((key, at) => (at % 2 || typeof key === 'object' ? [] : [[key, items[at + 1]]])),
    );
  return opening.length > 1 ? items[0] : items;
}

function parsePrinted(text: string): unknown {
  const open = [{ opening: '', items: [] as unknown[] }];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length; ) {
    const token = TOKEN.exec(text)?.groups;
    if (!token || (token.close && open.length === 1)) return undefined;
    const { opening, items } = open[open.length - 1];
    if (token.open ?? token.wrapper) open.push({ opening: token.open ?? token.wrapper, items: [] });
    else if (token.close) open[--open.length - 1].items.push(closed(opening, items));
    else if (token.quote) {
      const end = closingQuote(text, TOKEN.lastIndex - 1);
      if (end === text.length) return undefined;
      items.push(unescaped(text.slice(TOKEN.lastIndex, end)));
      TOKEN.lastIndex = end + 1;
    } else if (token.word && Object.hasOwn(WORDS, token.word)) items.push(WORDS[token.word]);
    else if (token.word) items.push(Number.isNaN(Number(token.word)) ? token.word : Number(token.word));
  }
  if (open.length > 1) return undefined;
  // Python prints the items of a tuple of pairs with no bracket around them all.
  return open[0].items.length === 1 ? open[0].items[0] : open[0].items;
}

/** Nothing, if the text is no list. */
export function parseList(text: string): unknown[] | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = parsePrinted(text);
  }
  return Array.isArray(value) ? value : undefined;
}
