import { Button, Chip, DialogActions, DialogContent } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import type { CampaignLead } from '@sourcedesk/contracts';
import { DetailList, emailLines, ExternalLink, PersonTags, phoneLines, TitledDialog } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function LeadProfileDialog({ lead, onClose }: { lead: CampaignLead; onClose: () => void }): ReactNode {
  const hasPool = useFeatures().includes('talent-pool');
  const { id, name, title, location, badge, emails, phone_numbers, profile_url } = lead;
  const details = Object.entries({
    Name: badge ? (
      <>
        {name || '-'} <Chip component="span" label={badge} />
      </>
    ) : (
      name
    ),
    Title: title,
    Location: location,
    Emails: emailLines(emails),
    'Phone Numbers': phoneLines(phone_numbers),
    Profile: profile_url ? <ExternalLink href={profile_url} /> : 'No profile URL available',
  }).map(([label, value]) => ({ label, value, always: true }));

  return (
    <TitledDialog
      title={
        <>
          Lead Profile <PersonTags {...lead} />
        </>
      }
      onClose={onClose}
    >
      <DialogContent dividers tabIndex={0}>
        <DetailList details={details} />
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', gap: 1 }}>
        {hasPool && (
          <Button component={Link} to={`/talent-pool/${id}`}>
            Open in the talent pool
          </Button>
        )}
        {profile_url && (
          <Button
            variant="contained"
            component={Link}
            to={`/lead-details?linkedinUrl=${encodeURIComponent(profile_url)}`}
          >
            Fetch Contact Details
          </Button>
        )}
      </DialogActions>
    </TitledDialog>
  );
}
