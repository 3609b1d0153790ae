import type { FastifyReply, FastifyRequest } from 'fastify';
import { fictionalPeople, type FictionalPerson } from '../kit/fictional-people';
import { refuse, unipileError } from './errors';
import type { GatewayPart } from './gateway';
import { applicantRow, memberRow, searchRow, type ListedPerson, type Product } from './people-rows';
import { findParameters } from './search-parameters';

export interface PeopleListControls {
  /** What every search, event, group and posting lists from now on. A number lists that many plain people. */
  listPeople(people: number | ListedPerson[]): void;
  /** Offsets are ignored and no total is given, so the first page comes again and again. */
  repeatFirstPage(): void;
}

const PRODUCTS: Record<Product, { path: string; filters: string[] }> = {
  classic: { path: '/search', filters: ['advanced_keywords'] },
  recruiter: {
    path: '/recruiter/search',
    filters: ['job_title', 'seniority', 'years_of_experience', 'skills'],
  },
  sales_navigator: {
    path: '/sales-navigator/search',
    filters: ['current_job_title', 'seniority', 'years_of_experience'],
  },
};
const COMMON_FILTERS = ['keywords', 'location', 'industry'];
const FIXED_PAGE_SIZE = 10;
const TRAITS: ((person: FictionalPerson) => string[])[] = [
  ({ title }) => [title],
  ({ title, skills }) => [...title.split(' '), ...skills],
  ({ city }) => [city],
];

/** Those of the right role and city, as far as the request names any that the fictional people have. */
function peopleMatching(request: unknown): ListedPerson[] {
  const asked = JSON.stringify(request ?? '').toLowerCase();
  let people = fictionalPeople(630);
  for (const wordsOf of TRAITS) {
    const matching = people.filter((person) =>
      wordsOf(person).some((word) => asked.includes(word.toLowerCase())),
    );
    if (matching.length > 0) people = matching;
  }
  return people.slice(0, 120).map(({ number }, index) => ({
    number,
    isHidden: index % 13 === 12,
    ...(index % 11 === 6 && { distance: 'FIRST_DEGREE' }),
  }));
}

export function peopleLists(): GatewayPart<PeopleListControls> {
  let listed: ListedPerson[] | undefined;
  let isRepeating = false;

  function pageOf(
    request: FastifyRequest,
    by: 'cursor' | 'offset',
    toRow: (person: ListedPerson) => object,
  ): object {
    const query = request.query as Partial<Record<string, string>>;
    const people = listed ?? peopleMatching(request.body);
    const start = isRepeating
      ? 0
      : Number((by === 'cursor' ? query.cursor?.replace('from-', '') : query.offset) ?? 0);
    const end = start + Number(query.limit ?? (by === 'cursor' ? FIXED_PAGE_SIZE : 20));
    return {
      data: people.slice(start, end).map(toRow),
      ...(!isRepeating && { total_count: people.length }),
      ...(by === 'cursor' && end < people.length && { next_cursor: `from-${end}` }),
    };
  }

  function search(product: Product, allowed: string[]) {
    return (request: FastifyRequest, reply: FastifyReply): object => {
      const body = request.body as { url?: string };
      const unknown = Object.keys(body).find((field) => !allowed.includes(field));
      if (unknown)
        return refuse(reply, unipileError(400, 'api/invalid_parameters', `Unknown field ${unknown}.`));
      const toRow = body.url?.includes('/discover/applicants')
        ? applicantRow
        : (person: ListedPerson) => searchRow(person, product);
      return pageOf(request, product === 'classic' ? 'cursor' : 'offset', toRow);
    };
  }

  return {
    routes(app) {
      for (const product of Object.keys(PRODUCTS) as Product[]) {
        const path = `/:acc/linkedin${PRODUCTS[product].path}`;
        app.post(path, search(product, ['url']));
        app.post(`${path}/people`, search(product, [...COMMON_FILTERS, ...PRODUCTS[product].filters]));
        app.route({
          method: product === 'recruiter' ? 'POST' : 'GET',
          url: `${path}/parameters`,
          handler({ body, query }) {
            const { type, keywords } = (body ?? query) as { type: string; keywords: string };
            return { data: findParameters(type, keywords) };
          },
        });
      }
      for (const path of ['/:acc/events/:id/attendees', '/:acc/groups/:id/members']) {
        app.get(path, (request) => pageOf(request, 'cursor', memberRow));
      }
    },
    controls: {
      listPeople(people) {
        listed =
          typeof people === 'number' ? fictionalPeople(people).map(({ number }) => ({ number })) : people;
      },
      repeatFirstPage: () => void (isRepeating = true),
    },
    reset() {
      listed = undefined;
      isRepeating = false;
    },
  };
}
