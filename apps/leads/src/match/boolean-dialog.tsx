import { Button, DialogActions, DialogContent } from '@mui/material';
import { criteriaToBoolean, type JobCriteria } from '@sourcedesk/contracts';
import { CopyLink } from '@sourcedesk/people-ui';
import { Hint, TitledDialog } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paramsOf } from './criteria-params';

interface BooleanDialogProps {
  criteria: JobCriteria;
  /** Whether the place filters the ranking. The town of a remote job does not. */
  isPlaceUsed: boolean;
  onClose: () => void;
}

export function BooleanDialog({ criteria, isPlaceUsed, onClose }: BooleanDialogProps): ReactNode {
  const { location, radiusMiles, radiusKm } = criteria;
  const q = criteriaToBoolean(criteria);
  const search = paramsOf({ q, ...(isPlaceUsed && { location, radiusMiles, radiusKm }) });
  return (
    <TitledDialog title="Boolean string" onClose={onClose}>
      <DialogContent sx={{ pt: 0.5, overflowWrap: 'anywhere' }}>
        <CopyLink value={q} />
        <Hint sx={{ mt: 1.5 }}>
          Click it to copy. It asks for one of the titles and every must-have, exactly, so it finds fewer
          people than the ranking. It cannot hold years or a location.
        </Hint>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          Cancel
        </Button>
        <Button variant="contained" component={Link} to={`/talent-pool?${search.toString()}`}>
          Search the pool
        </Button>
      </DialogActions>
    </TitledDialog>
  );
}
