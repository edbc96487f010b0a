// A language model's reply, as a string in a record.

import { isObject } from '../open/cell-values.js';
import { fencedJson, parseJson } from '../open/json.js';
import { type Decoded, failed, ok } from './decoded.js';

const BROKEN = failed('has a reply whose JSON is not valid. Ask the model again, or set `on-invalid: unsegmented`.');

/** The JSON in a reply: a fenced block, or the whole reply if it starts as an object or a list of objects does. */
export function jsonOfReply(value: unknown): string | undefined {
  // A path through an API's list of choices gives a list of one reply.
  const reply: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  if (typeof reply !== 'string') return undefined;
  return /^\s*(\[\s*)?\{\s*"/.test(reply) ? reply : fencedJson(reply);
}

/** The segmentation in a reply, which may stand under one key. A reply without JSON is left as it is. */
export function answerIn(reply: unknown): Decoded<unknown> {
  const json = jsonOfReply(reply);
  if (json === undefined) return ok(reply);
  const value = parseJson(json);
  if (value === undefined) return BROKEN;
  const lists = isObject(value) ? Object.values(value).filter(Array.isArray) : [];
  return ok(lists.length === 1 ? lists[0] : isObject(value) ? (value.chapters ?? value.segments ?? value) : value);
}
