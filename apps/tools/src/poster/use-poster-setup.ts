import { useFeatures } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import type { PosterSetup } from '@sourcedesk/contracts';
import { useToolsGetPosterSetupQuery } from './poster-api';

/** Empty where the server does not say. */
export function usePosterSetup(): Partial<PosterSetup> {
  const user = useSessionUser();
  const skip = !useFeatures().includes('poster-publishing') || !user;
  return useToolsGetPosterSetupQuery(undefined, { skip }).currentData ?? {};
}
