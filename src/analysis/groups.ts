// Finds the traits that are commoner among errors than among the places where an error could have been.
import { isSpace } from '../model/text.js';
import { groupBy, total } from '../support/lists.js';
import { memoize } from '../support/memoize.js';
import { evidenceAgainst, evidenceOver, isBeyondChance } from './chance.js';
import { UNPAIRED } from './matching.js';
import { indexAt, placeCount, placesOf } from './places.js';
import { type Contrast, type Group, type Kind, shiftOf, TRAITS, type TraitName } from './traits.js';

interface Site {
  contrast: Contrast;
  at: number;
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** At most about `most` of the indexes below `length`, spread evenly but with no period that data could share. */
export function spread(length: number, most: number): number[] {
  const step = Math.max(1, length / most);
  const count = Math.floor(length / step);
  return Array.from({ length: count }, (_, at) => Math.floor(step === 1 ? at : (at + ((at * GOLDEN) % 1)) * step));
}

/** A sample of the places that the documents offer. Those for which `placeAt` has nothing are left out. */
function sample(
  contrasts: Contrast[],
  most: number,
  countIn: (contrast: Contrast) => number,
  placeAt: (contrast: Contrast, index: number) => number | undefined,
): Site[] {
  const counts = contrasts.map(countIn);
  const sites: Site[] = [];
  let [document, passed] = [0, 0];
  for (const index of spread(total(counts), most)) {
    while (index >= passed + counts[document]) passed += counts[document++];
    const at = placeAt(contrasts[document], index - passed);
    if (at !== undefined) sites.push({ contrast: contrasts[document], at });
  }
  return sites;
}

const MOST_ERRORS = 3000;
const FEWEST_CONTROLS = 10;

/**
 * The places to hold errors against. For missed ones those are the boundaries that were kept. Extra ones must differ
 * both from any gap and from the boundaries that are made anyway, or following a full stop would count as a cause.
 */
function controlsOf(contrasts: Contrast[], kind: Kind, most: number): Site[][] {
  const goldOf = ({ sides }: Contrast): number[] => placesOf(sides.gold);
  if (kind === 'missed') {
    const kept = (contrast: Contrast, index: number): number | undefined => {
      const at = goldOf(contrast)[index];
      return contrast.right.ofGold[index] !== UNPAIRED && indexAt(contrast.errors.missed, at) < 0 ? at : undefined;
    };
    return [sample(contrasts, most, ({ sides }) => placeCount(sides.gold), kept)];
  }
  const step = contrasts[0].sides.gold.times ? 1000 : 1;
  const gap = (contrast: Contrast, index: number): number | undefined => {
    const at = (index + 1) * step;
    const taken = [goldOf(contrast), placesOf(contrast.right.side), contrast.errors.extra];
    return taken.some((places) => indexAt(places, at) >= 0) ? undefined : at;
  };
  const made = sample(
    contrasts,
    most,
    ({ right }) => placeCount(right.side),
    ({ right }, index) => placesOf(right.side)[index],
  );
  const gaps = sample(contrasts, most, ({ end }) => Math.ceil(end / step) - 1, gap);
  return made.length < FEWEST_CONTROLS ? [gaps] : [gaps, made];
}

/** Gaps between words are held only against their like, or every common word would stand out. */
const isAtSpace = ({ contrast: { reader }, at }: Site): boolean =>
  reader?.text.unit === 'character' &&
  reader.text.spacing !== 'none' &&
  isSpace(reader.text.content.charCodeAt(reader.indexOf(at) - 1));

type Tally = Map<string | undefined, Site[]>;

const FEWEST_MEMBERS = 3;
const LEAST_LIFT = 2;
const MOST_TERMS = 5;

function standsOut(
  term: string,
  errors: Tally,
  errorCount: number,
  controls: Tally,
  controlCount: number,
  candidates: number,
): boolean {
  const [hits, usual] = [errors, controls].map((tally) => tally.get(term)?.length ?? 0);
  return (
    hits * controlCount >= LEAST_LIFT * usual * errorCount &&
    isBeyondChance(evidenceAgainst(hits, errorCount, usual, controlCount), candidates)
  );
}

/** For one trait, the terms that stand out among some errors, each with its errors, the commonest first. */
function termFinder(
  termOf: (site: Site) => string | undefined,
  controls: Site[][],
): (errors: Site[]) => [string, Site[]][] {
  const tallies = memoize((at: number) => groupBy(controls[at], termOf));
  return (errors) => {
    const tally: Tally = groupBy(errors, termOf);
    const frequent = [...tally].filter(
      (entry): entry is [string, Site[]] => entry[0] !== undefined && entry[1].length >= FEWEST_MEMBERS,
    );
    if (frequent.length === 0) return [];
    // Only a term that occurs often enough could have stood out.
    const candidates =
      frequent.length + [...tallies(0)].filter(([term, sites]) => term && sites.length >= FEWEST_MEMBERS).length;
    return frequent.filter(([term]) =>
      controls.every((sites, at) => standsOut(term, tally, errors.length, tallies(at), sites.length, candidates)),
    );
  };
}

/** With what each counts for: a word says more than a character, and text more than a position. */
const WEIGHTS: [TraitName, number][] = [
  ['split', 3],
  ['merged', 3],
  ['after-word', 2.5],
  ['before-word', 2],
  ['after-character', 1.2],
  ['before-character', 1.1],
  ['start', 1],
  ['end', 1],
  ['short', 0.8],
];

const LEAST_SHARE = 0.1;
/** Words are many, so the commonest are worth naming at a smaller share. */
const LEAST_SHARE_OF_WORDS = 0.02;

function shiftGroup(missed: Site[], isFixed: boolean): Group[] {
  const shifts = missed.flatMap(({ contrast, at }) => shiftOf(contrast, at) ?? []);
  return (['later', 'earlier'] as const).flatMap((reason): Group[] => {
    const sizes = shifts
      .filter((shift) => shift > 0 === (reason === 'later'))
      .map(Math.abs)
      .sort((a, b) => a - b);
    const isSystematic =
      sizes.length >= Math.max(0.75 * shifts.length, 0.25 * missed.length) &&
      isBeyondChance(evidenceOver(sizes.length, shifts.length, 0.5));
    return isSystematic ? [{ reason, errors: 'missed', isFixed, size: sizes[sizes.length >> 1], terms: [] }] : [];
  });
}

/** The groups that explain most of one kind of error. Each is found among the errors that the earlier ones leave. */
export function groupsOf(all: Contrast[], kind: Kind, isFixed: boolean): Group[] {
  const contrasts = all.filter(({ errors }) => errors[kind].length > 0);
  const errors = sample(
    contrasts,
    MOST_ERRORS,
    (each) => each.errors[kind].length,
    (each, index) => each.errors[kind][index],
  );
  if (errors.length < FEWEST_MEMBERS) return [];
  const hasText = contrasts.some(({ reader }) => reader);
  const meanSegment =
    total(contrasts.map(({ end }) => end)) / total(contrasts.map(({ sides }) => placeCount(sides.gold) + 1));
  // An extra boundary cuts off a piece at either end of a segment, so it is held to half the size.
  const size = Math.max(1, Math.floor(meanSegment / (kind === 'extra' ? 8 : 4)));
  const controls = controlsOf(contrasts, kind, hasText ? 10 * MOST_ERRORS : MOST_ERRORS).map((sites) =>
    groupBy(sites, isAtSpace),
  );
  const finderFor = (reason: TraitName): ((atSpace: boolean) => ReturnType<typeof termFinder>) =>
    memoize((atSpace) =>
      termFinder(
        ({ contrast, at }) => TRAITS[reason](contrast, at, { errors: kind, size }),
        controls
          .map((strata) => strata.get(atSpace) ?? [])
          .filter((sites, at) => at === 0 || sites.length >= FEWEST_CONTROLS),
      ),
    );
  let traits = WEIGHTS.filter(([, weight]) => hasText || weight <= 1).map(([reason, weight]) => ({
    reason,
    weight,
    finder: finderFor(reason),
  }));
  const groups = kind === 'missed' ? shiftGroup(errors, isFixed) : [];
  for (let left = errors; ; ) {
    const strata = [...groupBy(left, isAtSpace)];
    const [best] = traits
      .map(({ reason, weight, finder }) => {
        const terms = strata
          .flatMap(([atSpace, sites]) => finder(atSpace)(sites))
          .sort((a, b) => b[1].length - a[1].length)
          .slice(0, MOST_TERMS);
        return { reason, weight, terms, members: new Set(terms.flatMap(([, sites]) => sites)) };
      })
      .filter(
        ({ members, weight }) => members.size >= (weight === 3 ? LEAST_SHARE_OF_WORDS : LEAST_SHARE) * errors.length,
      )
      .sort((a, b) => b.members.size * b.weight - a.members.size * a.weight);
    if (!best) return groups;
    const terms = [...new Set(best.terms.map(([text]) => text))].filter(Boolean).map((text) => ({ text, count: 0 }));
    groups.push({
      reason: best.reason,
      errors: kind,
      isFixed,
      size: best.reason === 'short' ? size : undefined,
      terms,
    });
    traits = traits.filter(({ reason }) => reason !== best.reason);
    left = left.filter((site) => !best.members.has(site));
  }
}
