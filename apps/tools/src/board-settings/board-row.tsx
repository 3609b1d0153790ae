import { Alert, Box, Button, Chip, Typography } from '@mui/material';
import {
  countOf,
  CRITERION_LABELS,
  SOURCE_LABELS,
  type BoardSetup,
  type CriterionName,
} from '@sourcedesk/contracts';
import { ConfirmDialog, Hint, TextLink } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useToolsReleaseProfilesMutation } from './board-settings-api';

export function BoardRow({ setup }: { setup: BoardSetup }): ReactNode {
  const { board, source, actor } = setup;
  const unfiltered = source.unfiltered.map((name) => CRITERION_LABELS[name as CriterionName]);
  return (
    <Box
      component="li"
      aria-label={SOURCE_LABELS[board]}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '160px minmax(0, 1fr) auto' },
        alignItems: 'start',
        columnGap: 2,
        rowGap: 1,
        p: 2,
        overflowWrap: 'anywhere',
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <Typography variant="h3" component="h2">
        {SOURCE_LABELS[board]}
      </Typography>
      <Box sx={{ display: 'grid', gap: 0.5 }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <Typography variant="body2">
            Answered by <strong>{source.kind === 'pool' ? 'your talent pool' : source.label}</strong>
          </Typography>
          {source.experimental && <Chip label="Experimental" variant="outlined" />}
        </Box>
        <Hint>
          <PartnerState setup={setup} />
          {actor && !actor.isEnabled && ` The actor ${actor.actor} is switched off.`}
          {unfiltered.length > 0 && ` The actor’s input leaves out ${unfiltered.join(', ')}.`}
        </Hint>
        {source.problem && <Alert severity="warning">{source.problem}</Alert>}
        <UnansweredProfiles setup={setup} />
      </Box>
      <Button
        component={RouterLink}
        to={`?actor=${board}`}
        size="small"
        variant="outlined"
        sx={{ justifySelf: 'start' }}
      >
        {actor ? 'Edit actor' : 'Name an actor'}
      </Button>
    </Box>
  );
}

function PartnerState({ setup: { partner } }: { setup: BoardSetup }): ReactNode {
  if (!partner) return 'This board has no search API.';
  if (partner.isSetUp)
    return `${countOf(partner.profilesBought, 'profile')} bought from ${partner.label} so far.`;
  return <TextLink to="/settings#boards">Enter keys for {partner.label}</TextLink>;
}

function UnansweredProfiles({ setup: { board, partner } }: { setup: BoardSetup }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const [release] = useToolsReleaseProfilesMutation();
  if (!partner?.profilesUnanswered) return null;
  const profiles = countOf(partner.profilesUnanswered, 'profile');
  const allow = (
    <Button color="inherit" size="small" onClick={() => setIsAsking(true)}>
      Allow
    </Button>
  );
  return (
    <>
      <Alert severity="warning" role="status" action={allow}>
        Searches skip {profiles} whose reply never arrived, so as not to pay twice.
      </Alert>
      {isAsking && (
        <ConfirmDialog
          title={`Request ${profiles} again?`}
          confirmLabel="Allow"
          onConfirm={() => release(board).unwrap()}
          onClose={() => setIsAsking(false)}
        >
          The next search that finds them opens them. {partner.label} may already have charged for them once.
        </ConfirmDialog>
      )}
    </>
  );
}
