import { Alert, Button } from '@mui/material';
import { useRemoveSampleDataMutation } from '@sourcedesk/api-client';
import { countOf } from '@sourcedesk/contracts';
import { ConfirmDialog } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';

export function SampleDataNotice({ count }: { count: number }): ReactNode {
  const [removeSampleData] = useRemoveSampleDataMutation();
  const [isConfirming, setIsConfirming] = useState(false);
  const people = countOf(count, 'fictional person', 'fictional people');
  const remove = (
    <Button color="inherit" size="small" onClick={() => setIsConfirming(true)}>
      Remove
    </Button>
  );
  return (
    <>
      <Alert role="note" severity="info" action={remove}>
        The pool holds {people}, loaded as sample data.
      </Alert>
      {isConfirming && (
        <ConfirmDialog
          title="Remove the sample data?"
          confirmLabel="Remove"
          onConfirm={() => removeSampleData().unwrap()}
          onClose={() => setIsConfirming(false)}
        >
          This removes {people} from the pool and from campaign results. Everyone you imported stays.
        </ConfirmDialog>
      )}
    </>
  );
}
