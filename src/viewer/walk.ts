// Steps through the places of an open document, with buttons and keys.
import type { ComponentChild } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { indexAfter, indexAt } from '../analysis/places.js';
import { type Address, change } from './address.js';
import { button } from './controls.js';

export interface Walk {
  /** In order. */
  stops: number[];
  /** The index of the chosen stop, or -1. */
  index: number;
  current: number | undefined;
  /** Goes to the next stop, or with -1 to the previous one. If none is chosen, it starts at the place `from`. */
  step: ((by: 1 | -1, from?: number) => void) | undefined;
}

/** Opens the next document of a cause, or with -1 the previous one. */
export type NextDocument = (by: 1 | -1) => void;

/** The value of `at` for the last stop, whichever place that is. */
export const LAST_STOP = 'last';

export const choose = (at: number): void => change({ at: String(at) });

/** A walk through a cause starts on its first stop, and after the last one it goes on in the next document. */
export function walkOf(stops: number[], { at }: Address, nextDocument: NextDocument | undefined): Walk {
  const wanted =
    at === LAST_STOP ? stops.at(-1) : at === undefined && nextDocument ? stops[0] : Number(at || Number.NaN);
  const index = wanted === undefined || Number.isNaN(wanted) ? -1 : indexAt(stops, wanted);
  function step(by: 1 | -1, from = -1): void {
    const next = index >= 0 ? index + by : indexAfter(stops, from) + Math.min(0, by);
    if (nextDocument && stops[next] === undefined) nextDocument(by);
    else choose(stops[(next + stops.length) % stops.length]);
  }
  return { stops, index, current: stops[index], step: stops.length > 0 || nextDocument ? step : undefined };
}

export const stepButtons = ({ step }: Walk, noun: string, from?: number): ComponentChild => [
  button(`Previous ${noun}`, step !== undefined && (() => step(-1, from))),
  button(`Next ${noun}`, step !== undefined && (() => step(1, from))),
];

export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void => {
      if (!(ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement)) actions[key]?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** Scrolls each pane of the dialog to the chosen stop. If there is none, to the search's hit or to the first error. */
export function scrollPanes(): void {
  for (const pane of document.querySelectorAll('dialog .pane')) {
    const target = ['[aria-current=true]', '.hit', '.highlighted']
      .map((each) => pane.querySelector(each))
      .find(Boolean);
    const { top = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
    const margin = Math.max(0, pane.clientHeight - height) / 2;
    pane.scrollTop = target ? pane.scrollTop + top - pane.getBoundingClientRect().top - margin : 0;
  }
  // On a small screen the dialog scrolls too.
  document.querySelector('dialog .pane')?.scrollIntoView({ block: 'nearest' });
}
