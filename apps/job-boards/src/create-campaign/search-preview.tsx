import { Box, Typography } from '@mui/material';
import { missingCriteria, type JobBoard } from '@sourcedesk/contracts';
import { useDebounced } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { BOARDS } from '../boards/boards';
import { toCampaign, type FormValues } from './form-values';
import { useJobBoardsPreviewSearchQuery } from './source-api';

const PAUSE_MS = 400;

/** How an outside source will read the form, while it can still be changed for free. */
export function SearchPreview({ board }: { board: JobBoard }): ReactNode {
  const values = useDebounced(useWatch() as FormValues, PAUSE_MS);
  const campaign = toCampaign(BOARDS[board].fields, values);
  const { name, noOfResultsRequired, ...search } = campaign;
  const skip = Boolean(missingCriteria(board, campaign));
  const { data, error } = useJobBoardsPreviewSearchQuery({ board, search }, { skip });
  // A string that is half typed cannot be read yet. Submitting it names the fault.
  const notes = skip || error ? [] : (data?.notes ?? []);

  return (
    // Always there, so that a screen reader hears it fill. Empty, it takes no place in the form.
    <Box aria-live="polite" sx={{ '&:empty': { position: 'absolute' } }}>
      {notes.length > 0 && (
        <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'action.hover', overflowWrap: 'anywhere' }}>
          {notes.map((note) => (
            <Typography key={note} variant="body2">
              {note}
            </Typography>
          ))}
        </Box>
      )}
    </Box>
  );
}
