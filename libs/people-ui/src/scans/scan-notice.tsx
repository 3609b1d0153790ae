import { Alert, Box, Button } from '@mui/material';
import type { PersonDetails } from '@sourcedesk/contracts';
import { useState, type ReactNode } from 'react';
import { CheckScanDialog } from './lazy-check-scan-dialog';

export function ScanNotice({ person }: { person: PersonDetails }): ReactNode {
  const [isChecking, setIsChecking] = useState(false);
  return (
    <>
      {person.hasUncheckedScan && (
        <Alert severity="info" role="note">
          OCR read these details from a scan, and may have misread them. Check them before this person is
          contacted or looked up.
          <Box sx={{ mt: 1 }}>
            <Button size="small" variant="outlined" color="inherit" onClick={() => setIsChecking(true)}>
              Check the scan
            </Button>
          </Box>
        </Alert>
      )}
      {isChecking && <CheckScanDialog personId={person.id} onClose={() => setIsChecking(false)} />}
    </>
  );
}
