import { disrpt, udSentences, udTokens } from './conllu.js';
import { choi, paragraphs, wiki } from './separated.js';
import { words } from './words.js';
export const LAYOUTS = { choi, wiki, paragraphs, words, disrpt, 'ud-tokens': udTokens, 'ud-sentences': udSentences };
export const LAYOUT_NAMES = Object.keys(LAYOUTS);
export const isLayout = (name) => typeof name === 'string' && Object.hasOwn(LAYOUTS, name);
