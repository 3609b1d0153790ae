import type { JobActionProps } from '@sourcedesk/people-ui';
import { OpenFilledForm } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import type { FormValues } from './form-values';

export default function CampaignForJob({ job }: JobActionProps): ReactNode {
  return (
    <OpenFilledForm<FormValues>
      to={`/linkedin/create?forJob=${job.id}`}
      values={{ name: job.name, mode: 'fields', keyword: job.keywords, location: job.location }}
    />
  );
}
