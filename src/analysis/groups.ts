// Finds the traits that are more common among errors than among the places where an error could have been.
import { isSpace } from '../model/text.js';
import { groupBy, total } from '../support/lists.js';
import { memoize } from '../support/memoize.js';
import { evidenceAgainst, evidenceOver, isBeyondChance } from './chance.js';
import { type DocumentErrors, movedTo } from './new-errors.js';
import { ascending, placeCount } from './places.js';
import { type Site, sampleControls, sampleErrors } from './sampling.js';
import { type ErrorGroup, type ErrorKind, explains, LOCAL_TRAITS, type Trait, termIn, traitsOf } from './traits.js';

const MOST_ERRORS = 3000;
const FEWEST_MEMBERS = 3;
const FEWEST_CONTROLS = 10;
const MOST_TERMS = 5;
/** How many times as common among the errors as elsewhere a term must be. */
const LEAST_RATIO = 2;
const LEAST_SHARE = 0.1;

/** A gap between two words is compared only with other such gaps. Otherwise every common word would stand out. */
const isAtSpace = ({ document: { text }, at }: Site): boolean =>
  text?.unit === 'character' && text.spacing !== 'none' && isSpace(text.content.charCodeAt(text.indexOf(at) - 1));

type TermCount = [term: string, count: number];

/** Gives a function that lists the terms that stand out among some errors, against each sample of controls. */
function standingOut(termOf: (site: Site) => string | undefined, controls: Site[][]): (errors: Site[]) => TermCount[] {
  const controlsByTerm = memoize((sample: number) => groupBy(controls[sample], termOf));
  const frequentIn = (byTerm: Map<string | undefined, Site[]>): TermCount[] =>
    [...byTerm].flatMap(([term, { length }]): TermCount[] =>
      term !== undefined && length >= FEWEST_MEMBERS ? [[term, length]] : [],
    );
  return (errors) => {
    const frequent = frequentIn(groupBy(errors, termOf));
    if (frequent.length === 0) return [];
    // Each frequent term could have stood out by chance, so more of them need more evidence.
    const candidates = frequent.length + frequentIn(controlsByTerm(0)).filter(([term]) => term).length;
    return frequent.filter(([term, hits]) =>
      controls.every(({ length }, sample) => {
        const usual = controlsByTerm(sample).get(term)?.length ?? 0;
        return (
          hits * length >= LEAST_RATIO * usual * errors.length &&
          isBeyondChance(evidenceAgainst(hits, errors.length, usual, length), candidates)
        );
      }),
    );
  };
}

interface GroupCandidate {
  group: ErrorGroup;
  trait: Trait;
}

/** Gives a function that proposes a group for each local trait that stands out among some errors of one kind. */
function localCandidates(all: DocumentErrors[], kind: ErrorKind): (errors: Site[]) => GroupCandidate[] {
  const documents = all.filter((document) => document[kind].length > 0);
  if (documents.length === 0) return () => [];
  const meanSegment =
    total(documents.map(({ end }) => end)) / total(documents.map(({ sides }) => placeCount(sides.gold) + 1));
  // An extra boundary can cut a short piece off either end of a segment, so "short" is half as long for it.
  const shortSize = Math.max(1, Math.floor(meanSegment / (kind === 'extra' ? 8 : 4)));
  const controlCount = documents.some(({ text }) => text) ? 10 * MOST_ERRORS : MOST_ERRORS;
  const samples = sampleControls(documents, kind, controlCount).map((sites) => groupBy(sites, isAtSpace));
  const controlsAt = (atSpace: boolean): Site[][] =>
    samples.map((sites) => sites.get(atSpace) ?? []).filter(({ length }, at) => at === 0 || length >= FEWEST_CONTROLS);
  const finders = LOCAL_TRAITS.map((trait) => {
    const group = { reason: trait.reason, errors: kind, size: trait.reason === 'short' ? shortSize : undefined };
    const termOf = ({ document, at }: Site): string | undefined => trait.termAt(document, at, group);
    return { trait, group, finderAt: memoize((atSpace: boolean) => standingOut(termOf, controlsAt(atSpace))) };
  });
  return (errors) => {
    const bySpace = [...groupBy(errors, isAtSpace)];
    return finders.flatMap(({ trait, group, finderAt }) => {
      const found = bySpace.flatMap(([atSpace, sites]) => finderAt(atSpace)(sites)).sort((a, b) => b[1] - a[1]);
      const terms = [...new Set(found.map(([term]) => term))].slice(0, MOST_TERMS).filter(Boolean);
      return found.length > 0 ? { trait, group: { ...group, terms: terms.map((text) => ({ text, count: 0 })) } } : [];
    });
  };
}

/** Proposes a group if the missed boundaries have mostly moved one way. */
function movedGroups(missed: Site[]): ErrorGroup[] {
  const shifts = missed.map(({ document, at }) => (movedTo(document, at) ?? at) - at).filter(Boolean);
  return (['later', 'earlier'] as const).flatMap((reason): ErrorGroup[] => {
    const sizes = shifts.filter((shift) => shift > 0 === (reason === 'later')).map(Math.abs);
    const isSystematic =
      sizes.length >= Math.max(0.75 * shifts.length, 0.25 * missed.length) &&
      isBeyondChance(evidenceOver(sizes.length, shifts.length, 0.5));
    return isSystematic
      ? [{ reason, errors: 'missed', size: sizes.sort(ascending)[sizes.length >> 1], terms: [] }]
      : [];
  });
}

const KINDS = ['extra', 'missed'] as const;

/**
 * The groups that explain most errors, up to `most` of them. Each is chosen among the errors that the earlier ones
 * leave unexplained. `known` are groups that were found in whole documents, and compete with the others.
 */
export function findGroups(documents: DocumentErrors[], known: ErrorGroup[], most: number): ErrorGroup[] {
  const kinds = KINDS.map((kind) => {
    const left = sampleErrors(documents, kind, MOST_ERRORS);
    const count = total(documents.map((document) => document[kind].length));
    return { kind, left, count, errorsPerSite: count / left.length, candidatesIn: localCandidates(documents, kind) };
  });
  const errorCount = total(kinds.map(({ count }) => count));
  const groups: ErrorGroup[] = [];
  while (groups.length < most) {
    const ranked = kinds.flatMap(({ kind, left, errorsPerSite, candidatesIn }) => {
      const others = kind === 'missed' ? [...known, ...movedGroups(left)] : [];
      return [...candidatesIn(left), ...others.map((group) => ({ group, trait: traitsOf(group)[0] }))].flatMap(
        ({ group, trait: { weight, leastShare = LEAST_SHARE } }) => {
          const members = left.filter(({ document, at }) => termIn(group, document, at) !== undefined).length;
          const explained = members * errorsPerSite;
          return members > 0 && explained >= leastShare * errorCount ? { group, rank: explained * weight } : [];
        },
      );
    });
    const [best] = ranked
      .filter(({ group }) => !groups.some(({ reason, errors }) => reason === group.reason && errors === group.errors))
      .sort((a, b) => b.rank - a.rank);
    if (!best) break;
    groups.push(best.group);
    for (const each of kinds)
      each.left = each.left.filter(({ document, at }) => !explains(best.group, document, each.kind, at));
  }
  return groups;
}
