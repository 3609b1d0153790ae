import { fictionalPeople, type FictionalPerson } from '../kit/fictional-people';

export interface Hit {
  title: string;
  url: string;
  snippet: string;
}

const PAGE_SIZE = 10;
const PEOPLE_FOUND = 24;
const EVERYONE = fictionalPeople(660);

/** The shapes that result titles take, with the entities and direction marks that come along. */
const TITLES: ((person: FictionalPerson) => string)[] = [
  ({ name, title, company }) => `${name} - ${title} - ${company} | LinkedIn`,
  ({ name, title, company }) => `${name}, PMP - ${title} at ${company} | LinkedIn`,
  ({ name, company }) => `${name} - ${company} | LinkedIn`,
  ({ name, title, company }) => `\u200e${name} – ${title} – ${company} | LinkedIn`,
  ({ name, title, skills }) => `🚀 ${name} (Open to work) | ${title} | ${skills.join(' &amp; ')} ...`,
  ({ name, title, company }) => `${name} · ${title} · ${company}`,
];

const NOT_PROFILES: Hit[] = [
  { title: 'Example Labs | LinkedIn', url: 'https://www.linkedin.com/company/example-labs', snippet: '' },
  {
    title: 'Profiles - Example',
    url: 'https://example.com/linkedin.com/in/mira-holt-example-0',
    snippet: '',
  },
];

/**
 * A page of results, from 1: the 24 people who share most words with the query, among two pages that are not
 * profiles and one profile under a second address. The word "unobtainium" finds nothing.
 */
export function searchIndex(query: string, page: number): { hits: Hit[]; hasMore: boolean } {
  const words: string[] = query.toLowerCase().match(/(?<![-\p{L}])\p{L}{2,}/gu) ?? [];
  if (words.includes('unobtainium')) return { hits: [], hasMore: false };
  const hits = EVERYONE.map((person) => ({ person, score: scoreOf(person, words) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, PEOPLE_FOUND)
    .map(({ person }, rank) => hitOf(person, rank));
  const repeat = hits
    .slice(0, 1)
    .map((hit) => ({ ...hit, url: `${hit.url.replace('www.', 'in.')}/fr?trk=public` }));
  hits.splice(8, 0, ...NOT_PROFILES, ...repeat);
  return {
    hits: hits.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    hasMore: hits.length > page * PAGE_SIZE,
  };
}

function scoreOf({ name, title, skills, city }: FictionalPerson, words: string[]): number {
  const own = [name, title, ...skills, city].join(' ').toLowerCase().split(' ');
  return words.filter((word) => own.includes(word)).length;
}

function hitOf(person: FictionalPerson, rank: number): Hit {
  const { company, city, state, profileUrl } = person;
  return {
    title: TITLES[rank % TITLES.length]?.(person) ?? person.name,
    url: profileUrl,
    snippet:
      rank % 3 === 1
        ? `Skilled in ${person.skills.join(', ')}.`
        : `Experience: ${company} · Education: Example University · Location: ${city}, ${state}`,
  };
}
