import { Alert } from '@mui/material';
import type { KeptOriginal } from '@sourcedesk/contracts';
import { Section } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { EntryList } from './entry-list';
import { OriginalMenu } from './original-menu';
import { PersonLink } from './person-link';

/** What an erasure leaves for the admin to decide. */
export function KeptOriginals({ files }: { files: KeptOriginal[] }): ReactNode {
  const [deleted, setDeleted] = useState<string[]>([]);
  const entries = files.map(({ personId, name, fileId, fileName }) => ({
    main: <PersonLink person={{ id: personId, name }} />,
    detail: deleted.includes(fileId) ? 'Original deleted' : fileName,
    action: !deleted.includes(fileId) && (
      <OriginalMenu
        fileId={fileId}
        fileName={fileName}
        onDeleted={() => setDeleted((earlier) => [...earlier, fileId])}
      />
    ),
  }));
  return (
    <>
      <Alert severity="warning">
        These people&apos;s resume files name the erased person, so everyone now gets a cleaned copy. The
        originals are kept, since a match can be wrong. Check and delete them here, or later on each
        person&apos;s page.
      </Alert>
      <Section title="Originals that are still stored">
        <EntryList entries={entries} />
      </Section>
    </>
  );
}
