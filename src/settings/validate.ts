import * as z from 'zod/mini';
import { type Problem, Problems } from '../model/errors.js';
import { describeSetting, quote } from '../support/wording.js';
import { PRESETS } from './presets.js';
import { type Shape, type SuiteSettings, suiteSchema } from './schema.js';
import { about } from './values.js';

/** Settings as one place gave them: inputs, flags, a caller, or a part of the config file. */
export type Layer = Record<string, unknown>;

export type Locate = (key: string) => Omit<Problem, 'message'>;

/** Refuses unknown keys and values, and drops what is left blank. */
export function validLayer(layer: object, shape: Shape, locate: Locate = () => ({})): Layer {
  const problems = new Problems();
  const given = Object.entries(layer).filter(([, value]) => value !== undefined && value !== null && value !== '');
  for (const [key, value] of given) {
    if (!Object.hasOwn(shape, key)) {
      problems.add(locate(key), `Unknown setting ${quote(key)}. The settings are ${Object.keys(shape).join(', ')}.`);
      continue;
    }
    const issue = z.safeParse(shape[key], value).error?.issues[0];
    if (!issue) continue;
    const fault =
      issue.code === 'custom'
        ? issue.message
        : `is ${describeSetting(value)}. It must be ${about.get(shape[key])?.accepts}.`;
    problems.add(locate(key), `\`${key}\` ${fault}`);
  }
  problems.throwIfAny();
  return Object.fromEntries(given);
}

/** Applies the preset and the defaults beneath valid settings. */
export function suiteSettings(layer: Layer): SuiteSettings {
  const { preset } = z.parse(z.pick(suiteSchema, { preset: true }), layer);
  return z.parse(suiteSchema, { ...(preset && PRESETS[preset]), ...layer });
}
