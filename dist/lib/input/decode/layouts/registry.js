import { disrpt, udSentences, udTokens } from './conllu.js';
import { markdown } from './markdown.js';
import { choi, lines, paragraphs, wiki, wiki727k } from './sections.js';
import { times } from './times.js';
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
export const LAYOUTS = layouts;
export const LAYOUT_NAMES = Object.keys(layouts);
export const isLayout = (name) => typeof name === 'string' && Object.hasOwn(layouts, name);
