import { api, overrideExisting } from '@sourcedesk/api-client';
import type { PersonEdit } from '@sourcedesk/contracts';
import { bundledName } from '../bundled-endpoint';

const CONFIRM = bundledName('confirmScan');

export const { [CONFIRM]: confirmScan } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    [CONFIRM]: build.mutation<unknown, { id: number; edit: PersonEdit }>({
      query: ({ id, edit }) => ({ url: `/api/candidates/${id}`, method: 'PATCH', body: edit }),
      invalidatesTags: ['People'],
    }),
  }),
}).endpoints;
