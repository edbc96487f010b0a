import { eachLine } from '../../../support/lines.js';
import { joinSections } from '../joined-text.js';
import { type Layout, wholeFile } from './layout.js';

/** The lines between separator lines. */
function sectionsOf(
  text: string,
  isSeparator: (line: string) => boolean,
  isUnit: (line: string) => boolean = () => true,
): string[][] {
  const sections: string[][] = [[]];
  eachLine(text, (padded) => {
    const line = padded.trim();
    if (isSeparator(line)) sections.push([]);
    else if (line !== '' && isUnit(line)) sections[sections.length - 1].push(line);
  });
  return sections;
}

const layoutOf = (sections: (text: string) => string[][]): Layout => ({
  read: (text, { unit = 'line' }) => wholeFile(joinSections(sections(text), unit)),
});

export const choi: Layout = {
  ...layoutOf((text) => sectionsOf(text, (line) => line === '==========')),
  signature: /^[^\S\n]*={10}[^\S\n]*$/m,
};

export const paragraphs = layoutOf((text) => sectionsOf(text, (line) => line === ''));

const isHeading = (line: string): boolean => line.startsWith('========,');

export const wiki: Layout = {
  ...layoutOf((text) => sectionsOf(text, isHeading, (line) => line !== '***LIST***.')),
  signature: /^[^\S\n]*={8},\d+,/m,
};

/** As the corpus's authors evaluate: without the preface, the deeper headings, or lines that hold no word. */
export const wiki727k = layoutOf((text) => {
  const hasWord = (line: string): boolean =>
    /[\p{L}\p{N}_]/u.test(line.replace(/\*{3}(LIST|formula|codice)\*{3}/g, ''));
  const sections = sectionsOf(
    text,
    (line) => /^={8},[12],/.test(line),
    (line) => !isHeading(line) && hasWord(line),
  );
  // Predictions may be written with or without the preface.
  return sections.slice(/^\s*={8},1,preface/.test(text) ? 2 : 0);
});

/** A segment a line. */
export const lines: Layout = {
  read: (text) =>
    wholeFile({
      pieces: text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    }),
};
