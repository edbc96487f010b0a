// What the page shows is kept in its address, so that links, reloading and Back work.
import { type ComponentChildren, h, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type ListKey = 'suite' | 'metric' | 'search' | 'slice' | 'cause' | 'sort' | 'page';
/** `at` is the chosen place. `show` is "errors" or "sections", in place of what the cause would show. */
type DocumentKey = 'document' | 'annotator' | 'run' | 'at' | 'show';
export type Address = { [key in ListKey | DocumentKey]?: string | undefined };

export const NO_DOCUMENT: Record<DocumentKey, undefined> = {
  document: undefined,
  annotator: undefined,
  run: undefined,
  at: undefined,
  show: undefined,
};

const hashOf = (address: Address): string =>
  `#${new URLSearchParams(Object.entries(address).filter((entry): entry is [string, string] => entry[1] !== undefined))}`;

const inAddressBar = (): Address => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

let current = inAddressBar();
let onChange: ((address: Address) => void) | undefined;

/** Browsers refuse to change the address more than a few times a second, and a held key repeats faster than that. */
const PAUSE_BETWEEN_WRITES = 400;
let pause: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  clearTimeout(pause);
  pause = undefined;
  if (hashOf(current) === hashOf(inAddressBar())) return;
  history.replaceState(null, '', hashOf(current));
  pause = setTimeout(writeAddress, PAUSE_BETWEEN_WRITES);
}

/** Changes part of the address. Back does not undo it. */
export function change(part: Address): void {
  current = { ...current, ...part };
  if (pause === undefined) writeAddress();
  onChange?.(current);
}

/** For each address that the reader has left, the element that had the focus there. */
const focusAt = new Map<string, Element | null>();
let cameBack = false;

/** Whether the reader came back to this address. The browser then puts the page where it was. */
export const hasComeBack = (): boolean => cameBack;

/** Goes to a new address. Back undoes it. */
export function visit(address: Address): void {
  writeAddress();
  focusAt.set(hashOf(current), document.activeElement);
  cameBack = false;
  if (hashOf(address) !== hashOf(current)) history.pushState(null, '', hashOf(address));
  current = address;
  onChange?.(current);
}

addEventListener('popstate', () => {
  current = inAddressBar();
  const focused = focusAt.get(hashOf(current));
  cameBack = focused !== undefined;
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  onChange?.(current);
});

export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  useLayoutEffect(() => {
    onChange = setAddress;
  }, []);
  return address;
}

/** `afterwards` runs when the link is followed in this tab. */
export function link(to: Address, children: ComponentChildren, afterwards?: () => void): VNode {
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    visit(to);
    afterwards?.();
  }
  return h('a', { href: hashOf(to), onClick }, children) as VNode;
}
