import { Alert } from '@mui/material';
import type { KeptOriginal } from '@sourcedesk/contracts';
import { Page, Section } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { EntryList } from './entry-list';
import { OriginalMenu } from './original-menu';
import { PersonLink, usePoolPath } from './person-link';

type Originals = (KeptOriginal & { outcome?: string })[];

/** They are kept in history state, so that Back from one of their people finds the list as it was. */
export function useKeptOriginals(): [Originals | undefined, (originals: Originals) => void] {
  const { pathname } = useLocation();
  const state = useLocation().state as { originals?: Originals } | null;
  const navigate = useNavigate();
  return [
    state?.originals,
    (originals) => void navigate(pathname, { replace: true, state: { ...state, originals } }),
  ];
}

/** What an erasure leaves for the admin to decide. */
export function ErasedPage(): ReactNode {
  const [originals = [], setOriginals] = useKeptOriginals();
  const back = { to: usePoolPath(), label: 'Talent Pool' };
  const settle = (fileId: string, outcome: string): void =>
    setOriginals(originals.map((each) => (each.fileId === fileId ? { ...each, outcome } : each)));
  const entries = originals.map(({ personId, name, fileId, fileName, outcome }) => ({
    main: <PersonLink person={{ id: personId, name }} />,
    detail: outcome ? `Original ${outcome}` : fileName,
    action: !outcome && (
      <OriginalMenu fileId={fileId} fileName={fileName} onSettled={(settled) => settle(fileId, settled)} />
    ),
  }));
  return (
    <Page narrow title="Person erased" back={back}>
      <Alert severity="warning">
        These resumes name the erased person, so they now download as cleaned text. The originals are kept,
        since a match can be wrong. Check each, then delete or release it, here or later on each person&apos;s
        page.
      </Alert>
      <Section takesFocus title="Other people's resumes">
        <EntryList entries={entries} />
      </Section>
    </Page>
  );
}
