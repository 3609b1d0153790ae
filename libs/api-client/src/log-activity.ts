import type { Activity } from '@sourcedesk/contracts';
import { api, overrideExisting } from './api';

// Here and not in a remote, because any of them can have something to record.
export const { useLogActivityMutation } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    logActivity: build.mutation<unknown, Activity>({
      // Another server may answer a success with plain text.
      query: (body) => ({ url: '/api/log-activity', method: 'POST', body, responseHandler: 'content-type' }),
    }),
  }),
});
