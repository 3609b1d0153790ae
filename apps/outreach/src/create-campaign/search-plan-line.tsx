import { Typography } from '@mui/material';
import { countOf, type LinkedInSearch, type SearchPlan } from '@sourcedesk/contracts';
import { formatDateTime, useDebounced } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useOutreachPlanSearchQuery } from './create-campaign-api';

const SETTLE_MS = 500;

/** What the search would do, as it is typed. It is advice, so a failed call shows nothing. */
export function SearchPlanLine({ search }: { search: LinkedInSearch }): ReactNode {
  // Compared as text, since each render makes a new object. The count and the option change no plan.
  const draft = useDebounced(
    JSON.stringify({ ...search, profilesToScrap: 1, contactDetails: false }),
    SETTLE_MS,
  );
  const { data: plan, isError } = useOutreachPlanSearchQuery(JSON.parse(draft) as LinkedInSearch);
  return (
    <Typography
      variant="body2"
      aria-live="polite"
      sx={{
        flex: '1 1 240px',
        overflowWrap: 'anywhere',
        color: plan?.problem ? 'warning.main' : 'text.secondary',
      }}
    >
      {plan && !isError && describePlan(plan, search.profilesToScrap)}
    </Typography>
  );
}

function describePlan({ problem, poolMatches, allowance }: SearchPlan, wanted: number): string | undefined {
  if (poolMatches !== undefined) return `${countOf(poolMatches, 'match', 'matches')} in the talent pool.`;
  if (!allowance) return problem;
  const { left, perDay, renewsAt } = allowance;
  const today = `${left.toLocaleString('en-US')} of today's ${countOf(perDay, 'search result')} left.`;
  if (!(wanted > left)) return today;
  const days = countOf(Math.ceil((wanted - left) / perDay), 'more day');
  return `${today} The rest takes up to ${days}, from ${formatDateTime(renewsAt)}.`;
}
