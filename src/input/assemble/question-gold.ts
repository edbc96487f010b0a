import type { Document } from '../../model/document.js';
import { Problems } from '../../model/errors.js';
import { groupBy } from '../../support/lists.js';
import { memoize } from '../../support/memoize.js';
import { counted } from '../../support/wording.js';
import { type Decoded, failed } from '../decode/decoded.js';
import { duplicateOf, faultOf } from '../decode/entries.js';
import type { QuestionEntry } from '../decode/question-rows.js';
import type { AssembledGold } from './gold.js';
import { questionOf, searchable } from './passages.js';
import { type SourceText, SourceTexts } from './source-texts.js';

/** Each question becomes a document of its own. */
export function assembleQuestions(all: QuestionEntry[], texts: SourceTexts): AssembledGold {
  // SQuAD 2.0 has questions that their context does not answer.
  const isUnanswered = ({ context, passages }: QuestionEntry): boolean =>
    context !== undefined && passages.length === 0;
  const entries = all.filter((entry) => !isUnanswered(entry));
  const byText = groupBy(entries, ({ source }) => texts.find(source));
  const opened = memoize((text: SourceText) =>
    searchable(text, byText.get(text)?.flatMap(({ passages }) => passages) ?? []),
  );
  const problems = new Problems();
  const documents = new Map<string, Document>();
  const counts = new Map<SourceText, number>();
  const documentOf = ({
    id,
    file,
    line,
    question,
    source,
    passages,
    passageCount,
    fault,
  }: QuestionEntry): Decoded<Document> => {
    if (passages.length === 0) return failed(fault ?? 'has no passage. Give it one, or remove the question.');
    const text = texts.find(source);
    if (!text) return failed(texts.lacking(source));
    const number = counts.set(text, (counts.get(text) ?? 0) + 1).get(text);
    const document = questionOf(
      passages,
      opened(text),
      { id: id ?? `${text.id}#${number}`, file, line, question },
      passageCount,
    );
    const own = document.ok ? document.value.references[0].passages : undefined;
    if (own) own.share = 1 / (byText.get(text)?.length ?? 1);
    return document;
  };
  for (const entry of entries) {
    const document = documentOf(entry);
    const twin = document.ok && documents.get(document.value.id);
    if (!document.ok) problems.add(entry, faultOf(entry.id, document.fault));
    else if (twin) problems.add(entry, duplicateOf(twin.id, twin));
    else documents.set(document.value.id, document.value);
  }
  if (entries.length === 0) problems.add(all[0], 'Holds no question with an answer.');
  problems.throwIfAny();
  const otherTexts = texts.texts
    .filter((text) => !byText.has(text) && text.content !== '')
    .flatMap((text) => {
      const document = questionOf([], opened(text), { id: text.id, file: text.file ?? '', line: undefined }, 0);
      return document.ok ? document.value : [];
    });
  const unanswered = all.filter((entry) => isUnanswered(entry) && entry.question !== undefined).length;
  return {
    gold: {
      task: 'passages',
      documents: [...documents.values()],
      otherTexts,
      annotators: 1,
      hasTypes: false,
      byOrder: false,
    },
    rows: entries,
    notices: unanswered > 0 ? [`${counted(unanswered, 'question')} without an answer, left out.`] : [],
  };
}
