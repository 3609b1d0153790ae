import { normaliseName } from '../normalise/normalise-name';
import { tidyText } from '../normalise/tidy-text';
import type { WebResult } from './schemas';

/** What a search result says about a profile's owner. Whatever it cuts short or leaves in doubt is left out. */
export interface ResultFacts {
  /** As written, with any title and credentials. */
  fullName?: string;
  firstName: string;
  lastName: string;
  /** All that follows the name, for showing. */
  headline: string;
  title?: string;
  company?: string;
  location?: string;
}

/** A dash counts only between spaces, so that Anne-Marie stays whole. */
const SEPARATOR = / [-–—] | ?[|·•] ?/;
const SITE_NAME = /(?:^|(?: [-–—] | ?[|·•] ?))LinkedIn(?: India)?$/i;
const CUT_OFF = /\.\.\.$/;

export function readResult({ title, snippet = '' }: Pick<WebResult, 'title' | 'snippet'>): ResultFacts {
  const line = tidyText(title).replace(SITE_NAME, '');
  // Brackets in a name can hold a separator of their own.
  const [first = '', ...parts] = line.replace(/^([^(]*?) ?\([^()]*\)/, withoutBrackets).split(SEPARATOR);
  const [written, afterComma] = splitAtComma(first);
  const name = normaliseName({ fullName: written.replace(/\S*\.\.\.$/, '') });
  const rest = [...(afterComma.includes(' at ') ? [afterComma] : []), ...parts].filter(Boolean);
  const job = readJob(rest, line);
  return {
    fullName: name?.asWritten,
    firstName: capitalised(name?.firstName ?? ''),
    lastName: capitalised(secondWordIfPlain(written, name) ?? name?.lastName ?? ''),
    headline: rest.join(' · '),
    title: whole(job.title),
    company: whole(job.company) ?? labelled('Experience', snippet),
    location: labelled('Location', snippet),
  };
}

/** A name with no title, initial, particle or credential is shown by its first two words. */
function secondWordIfPlain(written: string, name: ReturnType<typeof normaliseName>): string | undefined {
  const words = written.trim().split(' ');
  const isSame = (a?: string, b?: string | null): boolean => a?.toLowerCase() === b?.toLowerCase();
  const isPlain =
    words.every((word) => /^[\p{L}\p{M}'-]{2,}$/u.test(word)) &&
    isSame(words[0], name?.firstName) &&
    isSame(words.at(-1), name?.lastName);
  if (!isPlain) return undefined;
  return normaliseName({ fullName: words.slice(0, 2).join(' ') })?.lastName ?? undefined;
}

function withoutBrackets(match: string, before: string): string {
  return SEPARATOR.test(before) ? match : before;
}

/** After a whole name a comma starts credentials or a headline. After one word it starts the given name. */
function splitAtComma(text: string): [name: string, rest: string] {
  const [head = '', ...tail] = text.split(',');
  return head.trim().includes(' ') ? [head, tail.join(',').trim()] : [text, ''];
}

/** One part alone may be a job, an employer or a place, and bars divide a headline's slogans. */
function readJob([first = '', second, third]: string[], line: string): { title?: string; company?: string } {
  const [, title, company] = /^(.+?) (?:at|@) (.+)$/.exec(first) ?? [];
  if (title) return { title, company };
  return second && !third && !line.includes('|') ? { title: first, company: second } : {};
}

function labelled(label: string, snippet: string): string | undefined {
  const part = tidyText(snippet)
    .split(' · ')
    .find((each) => each.startsWith(`${label}: `));
  return whole(part?.slice(label.length + 2).replace(/(?<=\p{L}{4})\. .*/u, ''));
}

const whole = (text?: string): string | undefined => (text && !CUT_OFF.test(text) ? text.trim() : undefined);

/** A particle stays small, as in van der Berg. */
const capitalised = (name: string): string =>
  name.replace(/^\p{Ll}(?=[\p{Ll}-]*$)/u, (letter) => letter.toUpperCase());
