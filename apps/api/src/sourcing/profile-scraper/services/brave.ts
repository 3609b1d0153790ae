import { SCRAPE_LIMITS } from '@sourcedesk/contracts';
import { z } from 'zod';
import { HttpError } from '../../../platform/http/http-error';
import { API_KEY } from '../../../platform/vendors/vendor';
import { COUNTRY_CODES, TEST_SEARCH, type WebSearch } from './web-search';

const MAX_CHARACTERS = 400;
const MAX_WORDS = 50;

const Reply = z.object({
  query: z.object({ more_results_available: z.boolean().nullish() }).nullish(),
  web: z
    .object({
      results: z.array(z.object({ url: z.string(), title: z.string(), description: z.string().nullish() })),
    })
    .nullish(),
});
const Refusal = z.object({ error: z.object({ code: z.string(), detail: z.string().optional() }) });

export const brave: WebSearch = {
  id: 'brave',
  label: 'Brave',
  group: 'search',
  description: 'The Brave Search API. Each page of ten results is one request, and so is a connection test.',
  baseUrl: 'https://api.search.brave.com',
  fields: [API_KEY],
  callsPerMinute: 60,
  creditUnit: 'requests',
  authorise: ({ API_KEY: key = '' }) => ({ headers: { 'x-subscription-token': key } }),

  sortFailure({ status, body, headers }) {
    const { code, detail } = Refusal.safeParse(body).data?.error ?? {};
    if (code === 'SUBSCRIPTION_TOKEN_INVALID') return { kind: 'bad-key' };
    if (status === 422) return { kind: 'rejected', code, detail };
    if (status !== 429) return undefined;
    // Each header holds a figure for the second, then one for the month. A monthly limit of 0 is no limit.
    const figures = (name: string): number[] =>
      headers.get(`x-ratelimit-${name}`)?.split(',').map(Number) ?? [];
    if (figures('remaining')[1] === 0 && figures('limit')[1] !== 0) return { kind: 'no-credits' };
    const [seconds] = figures('reset');
    return { kind: 'throttled', retryAfterMs: seconds ? seconds * 1000 : undefined };
  },

  async testConnection(client) {
    await brave.search(client, TEST_SEARCH);
    return 'The key works. The test used one request.';
  },

  async search(client, { query, country, page }) {
    if (query.length > MAX_CHARACTERS || query.split(' ').length > MAX_WORDS) {
      throw new HttpError(
        400,
        `Brave takes at most ${MAX_CHARACTERS} characters and ${MAX_WORDS} words, the site and location included. Shorten the search.`,
      );
    }
    const reply = await client.call({
      path: '/res/v1/web/search',
      query: {
        q: query,
        count: SCRAPE_LIMITS.resultsPerPage,
        // It counts pages, not results.
        offset: page - 1,
        country: COUNTRY_CODES[country],
        text_decorations: false,
        spellcheck: false,
      },
      headers: { 'cache-control': 'no-cache' },
      schema: Reply,
      cost: 1,
    });
    return {
      results: (reply.web?.results ?? []).map(({ url, title, description }) => ({
        url,
        title,
        snippet: description ?? '',
      })),
      isLast: reply.query?.more_results_available === false,
    };
  },
};
