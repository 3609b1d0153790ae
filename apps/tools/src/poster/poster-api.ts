import { api, overrideExisting } from '@sourcedesk/api-client';
import type { Poster, PosterPost, PosterSetup } from '@sourcedesk/contracts';
import { toBlob, type Logo } from './logo-file';

/** A little longer than the server waits for an image model. */
const GENERATE_TIMEOUT_MS = 6 * 60_000;

export interface PosterOrder {
  fields: Record<string, string | number | undefined>;
  logo: Logo;
}

function toFormData({ fields, logo }: PosterOrder): FormData {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined) body.append(name, String(value));
  body.append('logo_image', toBlob(logo), logo.name);
  return body;
}

/** Another poster service may word its refusal as plain text. */
async function readAnswer(response: Response): Promise<unknown> {
  const isText = response.headers.get('content-type')?.startsWith('text/plain');
  return !response.ok && isText ? { message: await response.text() } : response.json();
}

export const { useToolsGeneratePosterMutation, useToolsGetPosterSetupQuery, useToolsPostPosterMutation } =
  api.injectEndpoints({
    overrideExisting,
    endpoints: (build) => ({
      toolsGeneratePoster: build.mutation<Partial<Poster> | null, PosterOrder>({
        query: (order) => ({
          service: 'poster',
          url: '/generate-poster/',
          method: 'POST',
          body: toFormData(order),
          timeout: GENERATE_TIMEOUT_MS,
          responseHandler: readAnswer,
        }),
      }),
      toolsGetPosterSetup: build.query<PosterSetup, void>({
        query: () => ({ service: 'poster', url: '/api/posters/setup' }),
      }),
      toolsPostPoster: build.mutation<PosterPost, { id: number; caption: string }>({
        query: ({ id, caption }) => ({
          service: 'poster',
          url: `/api/posters/${id}/post`,
          method: 'POST',
          body: { caption },
        }),
      }),
    }),
  });
