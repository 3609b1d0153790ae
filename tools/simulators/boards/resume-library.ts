import { basic, LOGIN, PARTNER_FAILURES, requireHeader, resumeOf } from './partner-kit';
import { personWithId, startBoard, type BoardSimulator } from './talent';

interface Query {
  Body: { keywords?: string; location?: string; limit: number };
}

export const startResumeLibrary = (): Promise<BoardSimulator> =>
  startBoard((search) => ({
    settings: (url) => ({
      RESUME_LIBRARY_BASE_URL: url,
      RESUME_LIBRARY_USERNAME: LOGIN.username,
      RESUME_LIBRARY_PASSWORD: LOGIN.password,
      RESUME_LIBRARY_RATE_LIMIT: '600000',
    }),
    failures: { ...PARTNER_FAILURES, 'bad-key': { status: 401 } },
    routes(app) {
      requireHeader(app, 'authorization', basic(LOGIN.username, LOGIN.password));

      app.post<Query>('/v1/candidate/backfill/search', ({ body: { keywords, location, limit } }) => ({
        candidates: search(keywords, location)
          .slice(0, limit)
          .map(({ number, firstName }) => ({ id: number, first_name: firstName })),
      }));

      app.get<{ Params: { id: string } }>(
        '/v1/candidate/backfill/view/pdf/:id/all/:ref',
        ({ params }, reply) => reply.type('application/pdf').send(resumeOf(personWithId(params.id))),
      );
    },
  }));
