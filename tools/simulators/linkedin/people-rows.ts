import { fictionalPerson, type FictionalPerson } from '../kit/fictional-people';

export type Product = 'classic' | 'recruiter' | 'sales_navigator';

/** A fictional person as one account sees them. */
export interface ListedPerson {
  number: number;
  distance?: string;
  /** Shown as "LinkedIn Member", or in Recruiter with no name at all. */
  isHidden?: boolean;
  /** Raw fields that replace the row's own. */
  fields?: object;
}

const ID_PREFIXES: Record<Product, string> = {
  classic: 'ACoAA',
  sales_navigator: 'ACwAA',
  recruiter: 'AEMAA',
};

export const memberIdOf = (number: number, product: Product = 'classic'): string =>
  `${ID_PREFIXES[product]}FictionalMember${String(number).padStart(6, '0')}`;

/** Takes the id of any product. */
export function personWithId(id: string): FictionalPerson | undefined {
  const number = /^A\w{4}FictionalMember(\d+)$/.exec(id)?.[1];
  return number === undefined ? undefined : fictionalPerson(Number(number));
}

export function searchRow({ number, distance, isHidden, fields }: ListedPerson, product: Product): object {
  const person = fictionalPerson(number);
  const row = {
    object: 'PeopleSearchResult',
    product,
    id: memberIdOf(number, product),
    headline: `${person.title} at ${person.company}`,
    location: `${person.city}, ${person.state}, United States`,
    network_distance: distance ?? (isHidden ? 'OUT_OF_NETWORK' : 'SECOND_DEGREE'),
  };
  if (isHidden) {
    return {
      ...row,
      ...(product === 'recruiter' ? { visibility: 'partial' } : { display_name: 'LinkedIn Member' }),
    };
  }
  const names = { display_name: person.name, public_identifier: person.slug, profile_url: person.profileUrl };
  return { ...row, ...names, ...(product === 'recruiter' && recruiterDetails(person)), ...fields };
}

function recruiterDetails({ number, title, company, skills }: FictionalPerson): object {
  return {
    visibility: 'full',
    candidate_id: String(number),
    work_experience: [
      { company: { name: company }, job_title: title, started_on: `03/01/${2016 + (number % 8)}` },
    ],
    education: [{ school: { name: 'Example University' }, degree: 'BS' }],
    skills: skills.map((name) => ({ name })),
  };
}

/** An applicant has handed over their email and phone. */
export function applicantRow(listed: ListedPerson): object {
  const { personalEmail, mobile } = fictionalPerson(listed.number);
  const fields = { emails: [personalEmail], phone_numbers: [mobile], ...listed.fields };
  return {
    object: 'JobApplicant',
    id: `application-${listed.number}`,
    applied_at: '2026-03-02T09:00:00.000Z',
    has_resume: false,
    screening_questions: [],
    profile: searchRow({ ...listed, fields }, 'recruiter'),
  };
}

/** An event's attendee or a group's member. */
export function memberRow({ number, distance, isHidden }: ListedPerson): object {
  const { name, slug, profileUrl, title } = fictionalPerson(number);
  const shown = { display_name: name, public_identifier: slug, profile_url: profileUrl, description: title };
  return {
    user: { id: memberIdOf(number), ...(isHidden ? { display_name: 'LinkedIn Member' } : shown) },
    is_self: distance === 'SELF',
  };
}
