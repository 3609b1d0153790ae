import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { namesOf, type Identity } from '../merging/identity';
import { compareNames, isAtLeast, wordsOfName, type Name } from '../names/compare-names';
import { formsOf, isDoubtfulNickname } from '../names/nicknames';
import type { Identifiers } from './mentions';
import { isInitial, type NameForm } from './name-mentions';

export type NameIdentifiers = Required<Pick<Identifiers, 'names' | 'sharedNames' | 'longerNames'>>;

/** Others in the pool whose name could be taken for the person's. */
export async function findLookalikes(trx: Trx, id: number, person: Identity): Promise<Name[]> {
  const surnames = namesOf(person).flatMap((name) => wordsOfName(name).surnames);
  const { rows } = await sql<Name>`
    select distinct name, first_name, last_name from people
    where name_key like any(${surnames.map((word) => `%${word}%`)}::text[]) and id <> ${id}
  `.execute(trx);
  return rows;
}

/** The ways to write their names: in full, by a nickname or with an initial. One word alone could be anyone. */
export function nameIdentifiersOf(person: Identity, lookalikes: Name[]): NameIdentifiers {
  const forms = distinct(namesOf(person).flatMap(formsOfName));
  const isShared = (form: NameForm): boolean =>
    lookalikes.some((other) => {
      const fit = compareNames(nameIn(form), other);
      return isAtLeast(fit, isInitial(form.given) ? 'initial' : 'variant');
    });
  const sharedNames = forms.filter(isShared);
  const givenNames = forms.map(({ given }) => given);
  const longerNames = lookalikes
    .map(wordsOfName)
    .flatMap(({ first, middle, surnames }) =>
      middle.some((word) => givenNames.includes(word)) ? { given: first, middle, surname: surnames } : [],
    );
  return { names: forms.filter((form) => !sharedNames.includes(form)), sharedNames, longerNames };
}

function formsOfName(name: Name): NameForm[] {
  const { first, middle, surnames } = wordsOfName(name);
  if (surnames.length === 0) return ideographicForms(first);
  const nicknames = isDoubtfulNickname(first)
    ? []
    : formsOf(first).filter((form) => !isDoubtfulNickname(form));
  // With and without particles such as "van der".
  const written = wordsOfName({ name: name.lastName ?? '', firstName: null, lastName: null });
  return [first, ...nicknames, first.charAt(0)]
    .filter((given) => given.length > 1 || given === first || isInitial(given))
    .flatMap((given) =>
      [surnames, [written.first, ...written.middle]].map((surname) => ({ given, middle, surname })),
    );
}

/** A Chinese, Japanese or Korean name is whole without a space. */
function ideographicForms(word: string): NameForm[] {
  const isWhole = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]{3,}$/u.test(word);
  return isWhole ? [{ given: word.slice(1), middle: [], surname: [word.charAt(0)] }] : [];
}

function nameIn({ given, middle, surname }: NameForm): Name {
  return { name: [given, ...middle, ...surname].join(' '), firstName: given, lastName: surname.join(' ') };
}

const distinct = (forms: NameForm[]): NameForm[] => [
  ...new Map(forms.map((form) => [JSON.stringify(form), form])).values(),
];
