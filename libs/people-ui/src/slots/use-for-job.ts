import { useSearchParams } from 'react-router-dom';

interface ForJob {
  jobOrderId?: number;
  /** Ends a link that keeps the job. */
  query: string;
  back?: { to: string; label: string };
}

/** The job from whose page the search was begun. */
export function useForJob(): ForJob {
  const jobOrderId = Number(useSearchParams()[0].get('forJob'));
  if (!jobOrderId) return { query: '' };
  return { jobOrderId, query: `?forJob=${jobOrderId}`, back: { to: `/jobs/${jobOrderId}`, label: 'Job' } };
}
