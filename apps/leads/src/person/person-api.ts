import { api, overrideExisting } from '@sourcedesk/api-client';
import type { Erasure, PersonDetails, PersonEdit } from '@sourcedesk/contracts';

const pathOf = (id: number | string): string => `/api/candidates/${encodeURIComponent(id)}`;
export const originalPath = (fileId: string): string => `/api/resumes/${fileId}/original`;

export const {
  useLeadsGetPersonQuery,
  useLeadsEditPersonMutation,
  useLeadsSetDoNotContactMutation,
  useLeadsRevealPersonMutation,
  useLeadsErasePersonMutation,
  useLeadsDeleteOriginalMutation,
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
  }),
});
