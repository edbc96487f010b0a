import { posix } from 'node:path';
import { isStray } from './names.js';

/** Which paths below a folder are meant. The workspace and a commit both ask this, so they cannot disagree. */
export interface Selection {
  takes(name: string): boolean;
  /** False if neither this path nor any below it can be taken, so there is no need to look at it. */
  reaches(name: string): boolean;
}

const isData = (name: string): boolean => !isStray(name);

export const WHOLE_FOLDER: Selection = { takes: isData, reaches: isData };

const ANY_DEPTH = '**';

type GlobPart = typeof ANY_DEPTH | ((part: string) => boolean);

/** Matches a choice such as `{a,b}`. Any braces inside it hold no comma, as in the range `{1..3}`. */
const CHOICE = /\{((?:[^{},]|\{[^{},]*\})*(?:,(?:[^{},]|\{[^{},]*\})*)+)\}/;

/** Choices are expanded before the glob is split into folders, since a choice may hold a slash. */
function choicesOf(glob: string): string[] {
  const [braces, choices] = CHOICE.exec(glob) ?? [];
  return braces ? choices.split(',').flatMap((choice) => choicesOf(glob.replace(braces, () => choice))) : [glob];
}

function fits([step, ...steps]: GlobPart[], parts: string[], mayGoOn: boolean): boolean {
  // If the glob matches a folder, every file in that folder is taken.
  if (step === undefined) return true;
  if (parts.length === 0) return mayGoOn;
  if (step === ANY_DEPTH) return fits(steps, parts, mayGoOn) || fits([step, ...steps], parts.slice(1), mayGoOn);
  return step(parts[0]) && fits(steps, parts.slice(1), mayGoOn);
}

export async function globSelection(glob: string): Promise<Selection> {
  const { default: picomatch } = await import('picomatch');
  const routes = choicesOf(glob).map((choice) =>
    choice
      // `**.txt` goes to any depth, as in a workflow's `paths`.
      .replace(/(?<=^|\/)\*\*(?=[^/*])/g, '**/*')
      .split('/')
      .filter((part) => part !== '' && part !== '.')
      .map((part): GlobPart => (part === ANY_DEPTH ? part : picomatch(part, { posix: true, nonegate: true }))),
  );
  // A README is meant if the glob names it, or asks for all Markdown files.
  const named = choicesOf(glob).map((choice) => posix.basename(choice));
  const isNamed = (name: string): boolean =>
    named.includes(name) || (named.includes('*.md') && /^readme\.md$/i.test(name));
  const isMeant = (name: string): boolean =>
    isData(name) || (isNamed(posix.basename(name)) && isData(posix.dirname(name).replace(/^\.$/, '')));
  const test = (mayGoOn: boolean) => (name: string) =>
    isMeant(name) && routes.some((steps) => fits(steps, name.split('/'), mayGoOn));
  return { takes: test(false), reaches: test(true) };
}
