import type { SavedText } from '../../model/text.js';
import { quote, quoteAll, quoteKey } from '../../support/wording.js';
import type { Fault } from '../decode/decoded.js';
import { IdIndex } from '../decode/id-index.js';

export interface SourceText extends SavedText {
  id: string;
  file?: string;
  /** A README in the folder, which counts only where something names it. */
  isReadme?: boolean | undefined;
}

/** The documents of the `text` setting. */
export class SourceTexts {
  private readonly index: IdIndex;
  private readonly only: SourceText | undefined;

  constructor(readonly texts: SourceText[]) {
    this.index = new IdIndex(
      texts.map(({ id }) => id),
      (at) => texts[at].file,
    );
    const meant = texts.filter(({ isReadme }) => !isReadme);
    this.only = meant.length === 1 ? meant[0] : undefined;
  }

  /** Without an id, the only text that there is. */
  find(id: string | undefined): SourceText | undefined {
    return id === undefined ? this.only : this.texts[this.index.find(id) ?? -1];
  }

  lacking(id: string | undefined): Fault {
    const has = quoteAll(this.index.ids, 3);
    return id === undefined
      ? `names no source among \`text\`, which has ${has}. Give it a \`source\`.`
      : `needs the text ${/\s/.test(id) ? quoteKey(id) : quote(id)}, but \`text\` has only ${has}. Add it, or correct the name.`;
  }
}
