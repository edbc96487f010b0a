import * as core from '@actions/core';
import { distance } from 'fastest-levenshtein';
import { SegEvalError } from '../model/errors.js';
import { ACTION_SHAPE, type ActionSettings, actionSchema } from '../settings/schema.js';
import { type Layer, validLayer } from '../settings/validate.js';
import { quote } from '../support/wording.js';

const NAMES = Object.keys(ACTION_SHAPE);

const lettersOf = (name: string): string => name.split('').sort().join('');

function isTypoOf(typed: string, name: string): boolean {
  const [one, other] = [typed, name].map((each) => each.replace(/[-_]/g, ''));
  // Two edits turn a short name into another word, unless they only swap letters.
  return distance(one, other) <= (other.length >= 8 || lettersOf(one) === lettersOf(other) ? 2 : 1);
}

/** A misspelled input is an error, since its rule would be ignored. Other `INPUT_*` variables may be the job's own. */
export function readInputs(): Layer {
  const given = Object.keys(process.env)
    .flatMap((variable) => /^INPUT_(.+)/.exec(variable)?.[1].toLowerCase() ?? [])
    .filter((name) => core.getInput(name) !== '');
  const typos = given.flatMap((typed) => {
    const meant = NAMES.includes(typed) ? undefined : NAMES.find((name) => isTypoOf(typed, name));
    const remedy = `Write \`${meant}\`. If it is a variable in the job's \`env\`, set it to '' for this step.`;
    return meant ? [{ message: `Unknown setting ${quote(typed)}. ${remedy}` }] : [];
  });
  if (typos.length > 0) throw new SegEvalError(typos);
  const ours = given.filter((name) => NAMES.includes(name));
  return validLayer(Object.fromEntries(ours.map((name) => [name, core.getInput(name)])), ACTION_SHAPE);
}

/** The settings for a run that stopped on an error: the defaults, and the `comment` input if it is valid. */
export const settingsDespiteErrors = (): ActionSettings =>
  actionSchema.safeParse({ comment: core.getInput('comment') }).data ?? actionSchema.parse({});

/** Whether the step's own input turns `show-text` on. That is known even in a run that stopped on an error. */
export const showsTextByInput = (): boolean => core.getInput('show-text').toLowerCase() === 'true';
