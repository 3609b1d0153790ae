import { createHash } from 'node:crypto';
import type { FictionalPerson } from '../kit/fictional-people';
import { CLIENT, PARTNER_FAILURES, requireHeader, resumeOf, TOKEN } from './partner-kit';
import { idOf, pageOf, personWithId, startBoard, type BoardSimulator } from './talent';

interface Query {
  Querystring: { page: string; perPage: string };
  Body: { semantic: { booleanExpression?: { expression: string }; locations?: Record<string, string>[] } };
}

function toRow(person: FictionalPerson): { identity: object; location: object; relevance: object } {
  const { name, personalEmail, city, stateCode, title, company, skills } = person;
  const md5EmailAddress = createHash('md5').update(personalEmail).digest('hex');
  return {
    identity: { textResumeID: idOf(person), name, md5EmailAddress },
    location: { city, state: stateCode, country: 'US' },
    relevance: {
      score: 8.6,
      experience: { title: { name: title }, company: { name: company } },
      skills: skills.map((skill) => ({ name: skill })),
    },
  };
}

export const startMonster = (): Promise<BoardSimulator> =>
  startBoard((search) => ({
    settings: (url) => ({
      MONSTER_BASE_URL: url,
      MONSTER_CLIENT_ID: CLIENT.id,
      MONSTER_CLIENT_SECRET: CLIENT.secret,
      MONSTER_RATE_LIMIT: '600000',
    }),
    failures: PARTNER_FAILURES,
    routes(app) {
      requireHeader(app, 'authorization', `Bearer ${TOKEN}`);

      app.post<{ Body: Record<string, string> }>('/core/connect/token', ({ body }, reply) =>
        body.client_secret === CLIENT.secret && body.scope === 'GatewayAccess'
          ? { access_token: TOKEN, expires_in: 3600 }
          : reply.status(400).send({ error: 'invalid_client' }),
      );

      app.post<Query>('/v2/candidates/queries', ({ query: { page, perPage }, body: { semantic } }, reply) => {
        const [place = {}] = semantic.locations ?? [];
        if (place.locationExpression && (place.city ?? place.state ?? place.postalCode))
          return reply.status(400).send({ message: 'Free text cannot be mixed with other location fields' });
        const found = search(semantic.booleanExpression?.expression, place.city ?? place.locationExpression);
        if (Number(page) * Number(perPage) < found.length) void reply.header('link', '<next>; rel="next"');
        return {
          boards: [{ id: 1, name: 'Monster', matched: found.length }],
          candidates: pageOf(found, page, perPage).map(toRow),
        };
      });

      app.get<{ Params: { id: string } }>('/v2/candidates/:id', ({ params }) => {
        const person = personWithId(params.id);
        return {
          identity: { ...toRow(person).identity, emailAddress: person.personalEmail },
          phoneNumbers: [{ phoneNumberValue: person.mobile, type: 'Mobile' }],
          targetJobTitle: person.title,
          educationalHistory: [{ schoolName: 'Example State University', degree: 'BSc' }],
          resumeDocument: {
            fileName: `${person.name}.pdf`,
            fileContentType: 'application/pdf',
            file: resumeOf(person).toString('base64'),
          },
        };
      });
    },
  }));
