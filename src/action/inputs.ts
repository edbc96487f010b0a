import * as core from '@actions/core';
import { ACTION_SHAPE } from '../settings/schema.js';
import { type Layer, validLayer } from '../settings/validate.js';

/** All of them, since the runner passes on inputs that action.yml does not declare, and a misspelled rule must not go unheeded. */
export function readInputs(): Layer {
  const names = Object.keys(process.env).flatMap((variable) => /^INPUT_(.+)/.exec(variable)?.[1].toLowerCase() ?? []);
  return validLayer(Object.fromEntries(names.map((name) => [name, core.getInput(name)])), ACTION_SHAPE);
}
