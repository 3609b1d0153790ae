import { Alert } from '@mui/material';
import { countOf, type SequenceDetails } from '@sourcedesk/contracts';
import { ErrorNotice, isMissing, joinWithDots, Loading, MissingRecord, Page } from '@sourcedesk/ui';
import { lazy, Suspense, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { SequenceFigures } from './figures/sequence-figures';
import { LinkTabs } from './link-tabs';
import { SendingNotice } from './sending-notice';
import { SequenceControls } from './sequence-controls';
import { REFRESH, useOutreachGetSequenceQuery } from './sequences-api';

const EnrolmentsTab = lazy(() => import('./enrolments/enrolments-tab'));
const StepsTab = lazy(() => import('./editor/steps-tab'));

const BACK = { to: '/sequences', label: 'Sequences' };

export default function SequencePage(): ReactNode {
  const id = Number(useParams().id);
  const { currentData: sequence, error, refetch } = useOutreachGetSequenceQuery(id, REFRESH);
  // Any other failure keeps the page, and with it whatever is being typed.
  const isGone = isMissing(error);
  const failure = <ErrorNotice error={error} onRetry={refetch} />;
  if (sequence && !isGone) return <Sequence key={id} sequence={sequence} failure={failure} />;
  return (
    <Page title="Sequence" back={BACK}>
      {isGone ? <MissingRecord noun="sequence" back={BACK} /> : error ? failure : <Loading />}
    </Page>
  );
}

function Sequence({ sequence, failure }: { sequence: SequenceDetails; failure: ReactNode }): ReactNode {
  const { name, isSingleMail, isArchived, stepCount, ownerName, figures } = sequence;
  const tabs = { people: 'People', steps: isSingleMail ? 'Mail' : 'Steps', figures: 'Figures' };
  const asked = useSearchParams()[0].get('tab') ?? '';
  const tab = Object.hasOwn(tabs, asked) ? asked : 'people';
  return (
    <Page
      title={name}
      description={joinWithDots(
        isSingleMail ? 'A single mail' : countOf(stepCount, 'step'),
        `By ${ownerName}`,
        `${countOf(figures.sent, 'mail')} sent`,
        `${figures.replied.toLocaleString('en-US')} replied`,
      )}
      back={isSingleMail ? { to: '/sequences?tab=single-mails', label: 'Single mails' } : BACK}
      actions={<SequenceControls sequence={sequence} />}
    >
      {failure}
      {isArchived && <Alert severity="info">This sequence is archived, so nobody can be added to it.</Alert>}
      <SendingNotice />
      <LinkTabs label="Sequence" tabs={tabs} value={tab} />
      <Suspense key={tab} fallback={<Loading />}>
        {tab === 'people' && <EnrolmentsTab sequence={sequence} />}
        {tab === 'steps' && <StepsTab sequence={sequence} />}
        {tab === 'figures' && <SequenceFigures sequence={sequence} />}
      </Suspense>
    </Page>
  );
}
