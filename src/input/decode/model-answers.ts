// A language model's reply in a record.

import { isBlank, isObject } from '../open/cell-values.js';
import { fencedJson, parseJson } from '../open/json.js';
import { type Decoded, failed, ok } from './decoded.js';
import type { Replies } from './plan.js';

const REMEDY = 'Ask the model again, or set `on-invalid: unsegmented`.';
const BROKEN = failed(`has a reply whose JSON is not valid. ${REMEDY}`);
const NO_ANSWER = failed(`has a reply that holds no list of segments. ${REMEDY}`);
const SEVERAL = failed('has several replies. Give each a record of its own, and tell them apart with `runs`.');

/** A path through an API's list of choices gives a list that holds one reply. */
export function textOfReply(value: unknown): string | undefined {
  if (!Array.isArray(value)) return typeof value === 'string' ? value : undefined;
  const replies = value.filter((each) => !isBlank(each));
  return replies.length === 1 && typeof replies[0] === 'string' ? replies[0] : undefined;
}

/** The JSON in a reply: a fenced block, or the whole reply if it starts as an object or a list of objects does. */
export function jsonOfReply(value: unknown): string | undefined {
  const reply = textOfReply(value);
  if (reply === undefined) return undefined;
  return /^\s*(\[\s*)?\{\s*"/.test(reply) ? reply : fencedJson(reply);
}

/** What a reply says. That is nothing if its JSON is broken, and the reply itself if it has no JSON in it. */
export function parsedReply(reply: unknown): unknown {
  const json = jsonOfReply(reply);
  return json === undefined ? reply : parseJson(json);
}

/** The segmentation in a reply, which is a bare list or stands under a key. */
export function answerIn(reply: unknown, { key, takesOtherKeys, areChoices }: Replies): Decoded<unknown> {
  const choices = areChoices ? [reply].flat().filter((each) => !isBlank(each)) : [reply];
  if (choices.length > 1) return SEVERAL;
  const value = parsedReply(choices[0] ?? null);
  if (value === undefined) return BROKEN;
  if (!isObject(value)) return ok(value);
  if (key !== undefined && Object.hasOwn(value, key)) return ok(value[key]);
  if (!takesOtherKeys || value.error) return NO_ANSWER;
  const lists = Object.values(value).filter(Array.isArray);
  return ok(lists.length === 1 ? lists[0] : (value.chapters ?? value.segments ?? value));
}
