import { startHttpSimulator, type CannedReply, type HttpSimulator } from '../kit/http-simulator';
import { searchIndex } from './web-index';

const KEY = 'serper-simulator-key';

const refusal = (statusCode: number, message: string): CannedReply => ({
  status: statusCode,
  body: { message, statusCode },
});

const FAILURES = {
  'bad-key': refusal(403, 'Unauthorized.'),
  'no-credits': refusal(400, 'Not enough credits'),
  'free-account': refusal(400, 'Query pattern not allowed for free accounts'),
};

export function startSerper(): Promise<HttpSimulator> {
  return startHttpSimulator({
    settings: (url) => ({ SERPER_API_KEY: KEY, SERPER_BASE_URL: url, SERPER_RATE_LIMIT: '600000' }),
    failures: FAILURES,
    routes(app) {
      app.post<{ Body: { q: string; num?: number; page?: number } }>(
        '/search',
        ({ headers, body }, reply) => {
          if (headers['x-api-key'] !== KEY) return reply.status(403).send(FAILURES['bad-key'].body);
          const { q, num = 10, page = 1 } = body;
          if (num > 10) return reply.status(400).send(FAILURES['free-account'].body);
          const organic = searchIndex(q, page).hits.map(({ url, ...hit }, index) => ({
            ...hit,
            link: url,
            position: index + 1,
          }));
          return { searchParameters: body, ...(organic.length > 0 && { organic }) };
        },
      );
    },
  });
}
