// The people whom every simulator knows, so that someone found in one can be looked up in another.

const FIRST_NAMES = [
  'Mira',
  'Tomas',
  'Anika',
  'Joel',
  'Priya',
  'Mateo',
  'Hana',
  'Dmitri',
  'Zoë',
  'Kwame',
  'Lucía',
  'Arjun',
  'Noor',
  'Felix',
  'Imani',
  'Soren',
  'Yuki',
  'Rafael',
  'Elin',
  'Omar',
  'Tessa',
  'Ravi',
  'Greta',
];
const LAST_NAMES = [
  'Holt',
  'Lindqvist',
  'Okafor',
  'Marlowe',
  'Deshmukh',
  'Quintero',
  'Novak',
  'Ashby',
  'Ferreira',
  'Boateng',
  'Castell',
  'Iyer',
  'Haddad',
  'Brandt',
  'Whitlock',
  'Tanaka',
  'Moreau',
  'Pryce',
  'Sandoval',
  'Keane',
  'Voss',
  'Adeyemi',
  'Larkin',
  'Rao',
  'Thorne',
  'Bellamy',
  'Duarte',
  'Ostrow',
  'Nakai',
];
const COMPANIES = ['Example Freight', 'Example Health', 'Example Labs', 'Example Bank', 'Example Retail'];
export const PLACES = [
  { city: 'Dallas', state: 'Texas', stateCode: 'TX', areaCode: 214 },
  { city: 'Austin', state: 'Texas', stateCode: 'TX', areaCode: 512 },
  { city: 'Chicago', state: 'Illinois', stateCode: 'IL', areaCode: 312 },
  { city: 'Denver', state: 'Colorado', stateCode: 'CO', areaCode: 303 },
  { city: 'Atlanta', state: 'Georgia', stateCode: 'GA', areaCode: 404 },
  { city: 'Seattle', state: 'Washington', stateCode: 'WA', areaCode: 206 },
  { city: 'Boston', state: 'Massachusetts', stateCode: 'MA', areaCode: 617 },
];
const ROLES = [
  { title: 'Data Engineer', skills: ['Python', 'SQL', 'Spark'] },
  { title: 'Java Developer', skills: ['Java', 'Spring', 'AWS'] },
  { title: 'Registered Nurse', skills: ['ICU', 'BLS', 'Patient Care'] },
  { title: 'Frontend Engineer', skills: ['React', 'TypeScript', 'CSS'] },
  { title: 'Project Manager', skills: ['Agile', 'Jira', 'Budgeting'] },
  { title: 'Accountant', skills: ['GAAP', 'Excel', 'Audit'] },
];

export interface FictionalPerson {
  number: number;
  firstName: string;
  lastName: string;
  name: string;
  title: string;
  company: string;
  skills: string[];
  city: string;
  state: string;
  stateCode: string;
  slug: string;
  profileUrl: string;
  workEmail: string;
  personalEmail: string;
  /** In E.164, from the range that is set aside for fiction. People who share a number never share a name. */
  mobile: string;
  workPhone: string;
}

const pick = <T>(list: T[], index: number): T => list[index % list.length] as T;

/** The same person for the same number, from 0 up. Names start to repeat at 667. */
export function fictionalPerson(number: number): FictionalPerson {
  const [firstName, lastName] = [pick(FIRST_NAMES, number), pick(LAST_NAMES, number)];
  const { areaCode, ...place } = pick(PLACES, number);
  const plain = `${firstName} ${lastName}`.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const slug = `${plain.replace(' ', '-')}-example-${number}`;
  const phone = (offset: number): string =>
    `+1${areaCode}555${String(100 + offset + (Math.floor(number / PLACES.length) % 50)).padStart(4, '0')}`;
  return {
    number,
    firstName,
    lastName,
    name: `${firstName} ${lastName}`,
    company: pick(COMPANIES, number),
    ...pick(ROLES, number),
    ...place,
    slug,
    profileUrl: `https://www.linkedin.com/in/${slug}`,
    workEmail: `${plain.replace(' ', '.')}${number}@example.com`,
    personalEmail: `${plain.replace(' ', '')}${number}@example.org`,
    mobile: phone(0),
    workPhone: phone(50),
  };
}

export const fictionalPeople = (count: number, from = 0): FictionalPerson[] =>
  Array.from({ length: count }, (_, index) => fictionalPerson(from + index));

/** Takes a profile link in any spelling, or a bare slug. */
export function fictionalPersonAt(link: string): FictionalPerson | undefined {
  const [, slug, number] = /([a-z]+-[a-z]+-example-(\d+))/.exec(link.toLowerCase()) ?? [];
  const person = number === undefined ? undefined : fictionalPerson(Number(number));
  return person?.slug === slug ? person : undefined;
}

export function fictionalPersonNamed(name: string): FictionalPerson | undefined {
  return fictionalPeople(FIRST_NAMES.length * LAST_NAMES.length).find(
    (person) => person.name.localeCompare(name.trim(), 'en', { sensitivity: 'base' }) === 0,
  );
}
