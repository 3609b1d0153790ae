import { api, overrideExisting, useFeatures } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import type { ReleaseError } from '@sourcedesk/contracts';

const { useShellReportErrorMutation } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    shellReportError: build.mutation<unknown, ReleaseError>({
      query: (body) => ({ url: '/api/release-errors', method: 'POST', body }),
    }),
  }),
});

/** Counts an error against a version. Its message is not sent, since it can quote a candidate's details. */
export function useReportError(): (error: ReleaseError) => void {
  const [send] = useShellReportErrorMutation();
  const hasReleases = useFeatures().includes('releases');
  const user = useSessionUser();
  return (error) => {
    if (hasReleases && user && navigator.onLine) void send(error);
  };
}
