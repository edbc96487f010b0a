import type { SuiteResult } from '../result/result.js';
import { HIDDEN_TEXT, hideCorpusText, showCorpusText } from '../support/corpus-text.js';

const HOW_TO_SEE_TEXT =
  'Reports hide corpus text. To see it in the errors, run `seg-eval check` on your own machine, or set `show-text`.';

/** A suite's result as every report gets it. Its messages quote the corpus only under `show-text`. */
export function publishable(result: SuiteResult, showText: boolean): SuiteResult {
  if (showText) return showCorpusText(result);
  const hidden = hideCorpusText(result);
  const hidesText = hidden.errors.some(({ message }) => message.includes(HIDDEN_TEXT));
  return hidesText ? { ...hidden, advice: [...hidden.advice, HOW_TO_SEE_TEXT] } : hidden;
}
