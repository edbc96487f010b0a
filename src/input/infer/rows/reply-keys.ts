// Which keys hold a language model's replies. A model may answer in any shape, or refuse, without changing that.

import { jsonOfReply, parsedReply, textOfReply } from '../../decode/model-answers.js';
import type { Replies } from '../../decode/plan.js';
import { isObject } from '../../open/cell-values.js';
import { keysOfAll } from '../../open/sheet.js';
import { API_PATHS, isOutputKey, isReplyKey, meaningOf } from '../keys.js';
import { ProfiledTable } from '../profile.js';

export const apiPathsIn = (table: ProfiledTable): string[] =>
  API_PATHS.filter((path) => table.keys.includes(path.split('.')[0]) && table.values(path).some(textOfReply));

/** Some values are strings with JSON in them, or some are bare lists where others are objects. */
export function holdsJson(table: ProfiledTable, path: string): boolean {
  const values = table.values(path);
  const hasJson = (value: unknown): boolean =>
    (typeof value === 'string' || path.includes('.')) && jsonOfReply(value) !== undefined;
  return values.some(hasJson) || (values.some(isObject) && values.some(Array.isArray));
}

/** Some reply's JSON is a list or has one, under `key` if that is given. Other JSON is a record like any other. */
export function holdsAnswers(table: ProfiledTable, path: string, key?: string): boolean {
  const isAnswer = (value: unknown): boolean =>
    key === undefined
      ? Array.isArray(value) || (isObject(value) && Object.values(value).some(Array.isArray))
      : isObject(value) && Array.isArray(value[key]);
  return holdsJson(table, path) && table.values(path).some((reply) => isAnswer(parsedReply(reply)));
}

/** A model's output in words, such as the lines of a description, a refusal or JSON that was cut short. */
export function holdsProse(table: ProfiledTable, key: string): boolean {
  if (!isOutputKey(key)) return false;
  const isBroken = (reply: unknown): boolean => parsedReply(reply) === undefined;
  const hasWords = isReplyKey(key) && table.profile(key).kinds.has('string');
  return hasWords || table.holdsRunningText(key) || table.values(key).some(isBroken);
}

/** The key under which the replies have their answers, if they agree on one. Its name may say the format. */
function answerKeyOf(replies: unknown[]): string | undefined {
  const named = keysOfAll(replies.map(parsedReply)).filter((key) => meaningOf(key).namesSegmentation);
  const formats = named.filter((key) => meaningOf(key).format);
  return [named, formats].find(({ length }) => length === 1)?.[0];
}

/** Where the replies are, if the field holds them or is a key in them. */
export function inferReplies(table: ProfiledTable, field: string): Replies | undefined {
  const areChoices = API_PATHS.includes(field);
  if (areChoices || holdsJson(table, field) || holdsProse(table, field))
    return { column: field, key: answerKeyOf(table.values(field)), takesOtherKeys: true, areChoices };
  const [, column, key] = /^(.+)\.([^.]+)$/.exec(field) ?? [];
  return column !== undefined && holdsAnswers(table, column, key) ? { column, key, takesOtherKeys: false } : undefined;
}
