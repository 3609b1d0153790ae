import { api, overrideExisting } from '@sourcedesk/api-client';
import type { Erasure, OriginalRelease, PersonDetails, PersonEdit } from '@sourcedesk/contracts';

const pathOf = (id: number | string): string => `/api/candidates/${encodeURIComponent(id)}`;
export const originalPath = (fileId: string): string => `/api/resumes/${fileId}/original`;

const RELEASE_POLL_MS = 1000;

export const {
  useLeadsGetPersonQuery,
  useLeadsEditPersonMutation,
  useLeadsSetDoNotContactMutation,
  useLeadsRevealPersonMutation,
  useLeadsErasePersonMutation,
  useLeadsDeleteOriginalMutation,
  useLeadsReleaseOriginalMutation,
} = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    leadsGetPerson: build.query<PersonDetails, string>({
      query: (id) => ({ url: pathOf(id) }),
      providesTags: ['People'],
    }),
    leadsEditPerson: build.mutation<unknown, { id: number; edit: PersonEdit }>({
      query: ({ id, edit }) => ({ url: pathOf(id), method: 'PATCH', body: edit }),
      invalidatesTags: ['People'],
    }),
    leadsSetDoNotContact: build.mutation<unknown, { id: number; doNotContact: boolean }>({
      query: ({ id, doNotContact }) => ({
        url: `${pathOf(id)}/do-not-contact`,
        method: 'PUT',
        body: { doNotContact },
      }),
      invalidatesTags: ['People', 'Campaigns'],
    }),
    leadsRevealPerson: build.mutation<PersonDetails, number>({
      query: (id) => ({ url: `${pathOf(id)}/reveal`, method: 'POST' }),
    }),
    leadsErasePerson: build.mutation<Erasure, number>({
      query: (id) => ({ url: pathOf(id), method: 'DELETE' }),
      invalidatesTags: ['People', 'Campaigns'],
    }),
    leadsDeleteOriginal: build.mutation<unknown, string>({
      query: (fileId) => ({ url: originalPath(fileId), method: 'DELETE' }),
      invalidatesTags: ['People'],
    }),
    /** Resolves once the original has been read. */
    leadsReleaseOriginal: build.mutation<OriginalRelease, string>({
      async queryFn(fileId, _api, _options, call) {
        const url = `${originalPath(fileId)}/release`;
        let reply = await call({ url, method: 'POST' });
        while (!reply.error && (reply.data as OriginalRelease).state === 'reading') {
          await new Promise((resolve) => setTimeout(resolve, RELEASE_POLL_MS));
          reply = await call({ url });
        }
        return reply.error ? { error: reply.error } : { data: reply.data as OriginalRelease };
      },
      invalidatesTags: ['People'],
    }),
  }),
});
