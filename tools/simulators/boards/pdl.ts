import type { FictionalPerson } from '../kit/fictional-people';
import { requireHeader } from './partner-kit';
import { idOf, startBoard, type BoardSimulator } from './talent';

const KEY = 'simulated-pdl-key';

interface Query {
  Body: {
    query: { bool?: { must: unknown[]; must_not?: { terms: { id: string[] } }[] } };
    size: number;
    titlecase?: boolean;
  };
}

const failure = (status: number, type: string): { status: number; body: object } => ({
  status,
  body: { status, error: { type, message: type } },
});

function toRecord(person: FictionalPerson, titlecase = false): object {
  const cased = (text: string): string => (titlecase ? text : text.toLowerCase());
  // Some plans say only whether a contact field is known.
  const hasContacts = person.number % 4 !== 3;
  return {
    id: idOf(person),
    full_name: cased(person.name),
    job_title: cased(person.title),
    job_company_name: cased(person.company),
    location_name: hasContacts ? cased(`${person.city}, ${person.state}, United States`) : true,
    location_region: cased(person.state),
    linkedin_url: `linkedin.com/in/${person.slug}`,
    skills: person.skills.map(cased),
    work_email: hasContacts ? person.workEmail : true,
    personal_emails: hasContacts ? [person.personalEmail] : true,
    mobile_phone: hasContacts && person.mobile,
  };
}

export const startPdl = (): Promise<BoardSimulator> =>
  startBoard((search) => ({
    settings: (url) => ({ PDL_BASE_URL: url, PDL_API_KEY: KEY, PDL_RATE_LIMIT: '600000' }),
    failures: {
      'bad-key': failure(401, 'authentication_error'),
      'no-credits': failure(402, 'payment_required'),
      throttled: { ...failure(429, 'rate_limit_error'), headers: { 'retry-after': '0.05' } },
      'no-list': { status: 200, body: { status: 200 } },
      blank: { status: 200, body: { status: 200, total: 1, data: [{ id: 'blank' }] } },
      'wrong-address': { status: 404, body: 'Not Found' },
    },
    routes(app) {
      requireHeader(app, 'x-api-key', KEY);

      app.post<Query>('/v5/person/search', ({ body: { query, size, titlecase } }, reply) => {
        const asked = JSON.stringify(query.bool?.must ?? 'nobody');
        const excluded = query.bool?.must_not?.flatMap(({ terms }) => terms.id) ?? [];
        // The data is lower case and input is not cleaned, so a capital matches nothing.
        const matching = asked === asked.toLowerCase() ? search(asked, asked) : [];
        const found = matching.filter((person) => !excluded.includes(idOf(person)));
        if (found.length === 0) return reply.status(404).send(failure(404, 'not_found').body);
        const data = found.slice(0, size).map((person) => toRecord(person, titlecase));
        return reply
          .header('x-call-credits-spent', data.length)
          .send({ status: 200, total: found.length, scroll_token: 'opaque', data });
      });
    },
  }));
