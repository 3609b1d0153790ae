import { Chip } from '@mui/material';
import type { ReactNode } from 'react';

/** What a recruiter must know before reaching out. It follows the name wherever a person is shown. */
export function PersonTags({
  isSample,
  doNotContact,
}: {
  isSample?: boolean;
  doNotContact?: boolean;
}): ReactNode {
  return (
    <>
      {isSample && <Chip label="Fictional" variant="outlined" sx={{ ml: 1, color: 'text.secondary' }} />}
      {doNotContact && <Chip label="Do not contact" variant="outlined" color="error" sx={{ ml: 1 }} />}
    </>
  );
}
