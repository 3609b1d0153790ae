import { useFeatures, useServiceUrl } from '@sourcedesk/api-client';
import { CLEANED_LABELS } from '@sourcedesk/contracts';
import { getPerson } from '@sourcedesk/people-ui';
import { ExternalLink, SmallPrint } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

/** Asks only when it is shown, which spares every page of contacts a look through its resumes. */
export function ResumeLink({ personId, path }: { personId: number; path: string }): ReactNode {
  const apiUrl = useServiceUrl();
  const hasPool = useFeatures().includes('talent-pool');
  // If this fails the link still works, and a cleaned copy says what it is.
  const { currentData: person } = getPerson.useQuery(personId, { skip: !hasPool });
  const reason = person?.resumes.find(({ fileId }) => path.includes(fileId))?.cleanedBecause;
  return (
    <>
      <ExternalLink href={apiUrl(path)}>Download resume</ExternalLink>
      {reason && <SmallPrint>{CLEANED_LABELS[reason]}</SmallPrint>}
    </>
  );
}
