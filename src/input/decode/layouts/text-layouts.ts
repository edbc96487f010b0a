import { disrpt, udSentences, udTokens } from './conllu.js';
import { markdown } from './headings.js';
import type { Layout } from './layout.js';
import { choi, lines, paragraphs, wiki, wiki727k } from './sections.js';
import { times } from './timed-text.js';
import { separated, tokens, words } from './words.js';

const layouts = {
  choi,
  wiki,
  'wiki-727k': wiki727k,
  paragraphs,
  lines,
  markdown,
  words,
  separated,
  disrpt,
  'ud-tokens': udTokens,
  'ud-sentences': udSentences,
  tokens,
  times,
};

export type LayoutName = keyof typeof layouts;
export const LAYOUTS: Record<LayoutName, Layout> = layouts;
export const LAYOUT_NAMES = Object.keys(layouts) as LayoutName[];
export const isLayout = (name: unknown): name is LayoutName => typeof name === 'string' && Object.hasOwn(layouts, name);
