// Morgan Stanley and George Mason are people's names, and also part of other people's careers.
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { employerKey } from '../names/employer-key';
import { mayMention } from './forget-mentions';
import { Mentions, type Identifiers } from './mentions';
import type { NameIdentifiers } from './name-forms';
import { nameFinder, type NameForm } from './name-mentions';
import { toPlainText } from './plain-text';

/** After anything else, as in "Acme (supervisor: Tess Arden)", the name is a person's. */
const OPENING = /^(?:the )?(?:(?:st\.?|saint|sir) )?$/i;

/** An employer or school of just their name counts as a namesake. One whose name goes on is left as it is. */
export async function sparingOrganisations(
  trx: Trx,
  personId: number,
  { names, sharedNames, longerNames }: NameIdentifiers,
): Promise<Omit<Identifiers, 'values'>> {
  const sieve = new Mentions({ names, values: [] });
  const { rows } = await sql<{ organisation: string }>`
    select distinct organisation from people, lateral (
      select company union all select jsonb_array_elements(jobs) ->> 'employer'
      union all select jsonb_array_elements(education) ->> 'school'
    ) as career (organisation)
    where id <> ${personId} and ${mayMention(sieve, sql`concat_ws(' ', company, jobs, education)`)}
      and ${mayMention(sieve, sql`organisation`)}
  `.execute(trx);
  const texts = rows.map(({ organisation }) => toPlainText(organisation).text);

  const taken = new Set<NameForm>();
  const organisations: string[] = [];
  for (const form of names) {
    const find = nameFinder([form]);
    for (const text of texts)
      for (const [start, end] of find(text)) {
        if (!OPENING.test(text.slice(0, start))) continue;
        if (employerKey(text) === employerKey(text.slice(start, end))) taken.add(form);
        else organisations.push(text);
      }
  }
  return {
    names: names.filter((form) => !taken.has(form)),
    sharedNames: [...sharedNames, ...taken],
    longerNames,
    organisations,
  };
}
