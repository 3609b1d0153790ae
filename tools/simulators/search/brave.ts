import { startHttpSimulator, type CannedReply, type HttpSimulator } from '../kit/http-simulator';
import { searchIndex } from './web-index';

const KEY = 'brave-simulator-key';

const refusal = (status: number, code: string, headers?: Record<string, string>): CannedReply => ({
  status,
  headers,
  body: { type: 'ErrorResponse', error: { status, code, detail: 'Unable to process the request.' } },
});
const limited = (remaining: string): CannedReply =>
  refusal(429, 'RATE_LIMITED', { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': '1, 1419704' });

const FAILURES = {
  'bad-key': refusal(422, 'SUBSCRIPTION_TOKEN_INVALID'),
  throttled: limited('0, 1500'),
  'no-credits': limited('1, 0'),
};

export function startBrave(): Promise<HttpSimulator> {
  return startHttpSimulator({
    settings: (url) => ({ BRAVE_API_KEY: KEY, BRAVE_BASE_URL: url, BRAVE_RATE_LIMIT: '600000' }),
    failures: FAILURES,
    routes(app) {
      app.get<{ Querystring: { q?: string; offset?: string } }>(
        '/res/v1/web/search',
        ({ headers, query }, reply) => {
          if (headers['x-subscription-token'] !== KEY)
            return reply.status(422).send(FAILURES['bad-key'].body);
          const { q = '', offset = '0' } = query;
          if (!q || q.length > 400 || Number(offset) > 9 || headers['cache-control'] !== 'no-cache') {
            return reply.status(422).send(refusal(422, 'VALIDATION').body);
          }
          const { hits, hasMore } = searchIndex(q, Number(offset) + 1);
          const results = hits.map(({ url, title, snippet }) => ({ url, title, description: snippet }));
          return {
            query: { original: q, more_results_available: hasMore },
            ...(hits.length > 0 && { web: { results } }),
          };
        },
      );
    },
  });
}
