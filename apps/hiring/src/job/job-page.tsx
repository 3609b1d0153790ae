import { Box, Tab, Tabs } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { countOf, JOB_ORDER_TYPE_LABELS } from '@sourcedesk/contracts';
import { ActionsJob, JobActions, JobSections } from '@sourcedesk/people-ui';
import { ErrorNotice, isMissing, joinWithDots, Loading, MissingRecord, Page } from '@sourcedesk/ui';
import { Suspense, type ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router-dom';
import { REFRESH } from '../hiring-api';
import { ownerOf, placeOf } from '../jobs/job-facts';
import { useHiringGetJobQuery } from '../jobs/jobs-api';
import { FullNotice } from '../placements/full-notice';
import { useFilled } from '../placements/placements-api';
import { briefOf } from './job-brief';
import { JobControls } from './job-controls';
import { JobNextStep } from './job-next-step';
import { JOB_TABS } from './job-tabs';

const BACK = { to: '/jobs', label: 'Jobs' };

export default function JobPage(): ReactNode {
  const id = Number(useParams().id);
  const {
    currentData: job,
    error,
    refetch,
  } = useHiringGetJobQuery(id, {
    ...REFRESH,
    // A poll that finds nothing new renders nothing.
    selectFromResult: (result) => ({ currentData: result.currentData, error: result.error }),
  });
  const filled = useFilled(id);
  const [params] = useSearchParams();
  const features = useFeatures();
  const tabs = JOB_TABS.filter(({ feature }) => !feature || features.includes(feature));
  const tab = tabs.find(({ key }) => key === params.get('tab')) ?? JOB_TABS[0];

  // Any other failure keeps the page, and with it whatever is being typed.
  if (isMissing(error)) {
    return (
      <Page title="Job" back={BACK}>
        <MissingRecord noun="job" hint="It may have been deleted, or the link may be wrong." back={BACK} />
      </Page>
    );
  }
  if (!job) {
    return (
      <Page title="Job" back={BACK}>
        {error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }
  const type = job.type && JOB_ORDER_TYPE_LABELS[job.type];
  return (
    <Page
      key={job.id}
      title={job.title}
      description={joinWithDots(
        job.client,
        placeOf(job),
        type,
        filled === undefined ? countOf(job.openings, 'opening') : `${filled} of ${job.openings} filled`,
        `Owner: ${ownerOf(job)}`,
      )}
      back={BACK}
      actions={<JobControls job={job} />}
    >
      <ErrorNotice error={error} onRetry={refetch} />
      <JobNextStep jobOrderId={job.id} tab={tab.key} />
      <FullNotice job={job} filled={filled} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap-reverse',
          alignItems: 'center',
          justifyContent: 'space-between',
          columnGap: 2,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Tabs
          value={tab.key}
          variant="scrollable"
          allowScrollButtonsMobile
          aria-label="Job"
          sx={{
            '& .MuiTabs-scrollButtons.Mui-disabled': { width: 0 },
            '& .MuiTab-root': { minWidth: 0, px: { xs: 1, sm: 2 } },
          }}
        >
          {tabs.map(({ key, label }) => (
            <Tab key={key} component={Link} to={`?tab=${key}`} value={key} label={label} />
          ))}
        </Tabs>
        <Box role="group" aria-label="Find people" sx={{ display: 'flex', gap: 0.5 }}>
          <JobActions job={briefOf(job)} />
        </Box>
      </Box>
      <Box role="tabpanel" aria-label={tab.label}>
        <Suspense key={tab.key} fallback={<Loading />}>
          <ActionsJob value={job.id}>
            <tab.Panel job={job} />
          </ActionsJob>
        </Suspense>
      </Box>
      {tab === JOB_TABS[0] && <JobSections jobOrderId={job.id} />}
    </Page>
  );
}
