import { api, overrideExisting } from '@sourcedesk/api-client';
import type {
  ProfileResult,
  SavedProfiles,
  SaveProfilesRequest,
  ScrapeReport,
  ScrapeRequest,
  ScraperSetup,
} from '@sourcedesk/contracts';

export interface Scraped {
  results: ProfileResult[];
  /** Only our server sends one. */
  report?: ScrapeReport;
}

type Results = Partial<ProfileResult>[];

interface Answer {
  data?: Results | { data?: Results };
  report?: ScrapeReport;
}

const POST = { method: 'POST' } as const;

export const { useToolsGetScraperSetupQuery, useToolsScrapeProfilesMutation, useToolsSaveProfilesMutation } =
  api.injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      toolsGetScraperSetup: build.query<ScraperSetup, void>({
        query: () => ({ url: '/api/google-scrape/setup' }),
      }),
      toolsScrapeProfiles: build.mutation<Scraped, ScrapeRequest>({
        query: (body) => ({ ...POST, url: '/api/google-scrape', body }),
        transformResponse: ({ data, report }: Answer) => ({
          results: ((Array.isArray(data) ? data : data?.data) ?? []).flatMap(({ url, title, ...more }) =>
            url ? { ...more, url, title: title ?? '' } : [],
          ),
          report,
        }),
      }),
      toolsSaveProfiles: build.mutation<SavedProfiles, SaveProfilesRequest>({
        query: (body) => ({ ...POST, url: '/api/google-scrape/save', body }),
        invalidatesTags: ['People'],
      }),
    }),
  });
