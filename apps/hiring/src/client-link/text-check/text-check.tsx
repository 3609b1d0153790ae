import { Alert, Box, Button } from '@mui/material';
import { errorText } from '@sourcedesk/api-client';
import { countOf, lineIdsOf, nameOf, type TextApproval, type TextToCheck } from '@sourcedesk/contracts';
import { Hint, Loading } from '@sourcedesk/ui';
import { ChevronDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useHiringGetTextToCheckQuery } from '../client-link-api';
import { Spread } from '../divided-list';
import { StrikeList } from './strike-list';

interface TextCheckProps {
  jobOrderId: number;
  person: { personId: number; name: string };
  startsClosed?: boolean;
  /** It has a dialog to itself. */
  isTall?: boolean;
  /** Called once the text is on screen, and after each strike. Until then there is nothing to approve. */
  onChange: (approval: TextApproval) => void;
}

/** The window's height less the rest of the dialog, which on a phone has no margin. */
const heightLeaving = (onPhone: number, otherwise: number): { xs: string; sm: string } => ({
  xs: `max(200px, 100dvh - ${onPhone}px)`,
  sm: `max(200px, 100dvh - ${otherwise}px)`,
});

/** A person's cleaned summary and resume text, for the recruiter to read before the client may. */
export function TextCheck(props: TextCheckProps): ReactNode {
  const { jobOrderId, person, startsClosed } = props;
  const [isOpen, setIsOpen] = useState(!startsClosed);
  const {
    currentData: text,
    error,
    refetch,
  } = useHiringGetTextToCheckQuery({ jobOrderId, personId: person.personId }, { skip: !isOpen });

  if (!isOpen) {
    return (
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
        <Button
          size="small"
          startIcon={<ChevronDown />}
          aria-label={`Check resume text: ${nameOf(person)}`}
          onClick={() => setIsOpen(true)}
        >
          Check resume text
        </Button>
        <Hint>The client gets only text that was checked.</Hint>
      </Box>
    );
  }
  if (text?.isWithheld) return <Hint>They are marked Do not contact, so the client does not see them.</Hint>;
  if (text) return <LoadedText {...props} text={text} />;
  if (!error) return <Loading />;
  const retry = (
    <Button color="inherit" size="small" onClick={() => void refetch()}>
      Retry
    </Button>
  );
  return (
    <Alert severity="warning" action={retry}>
      The resume text did not load, and stays hidden from the client until it is checked. {errorText(error)}
    </Alert>
  );
}

function LoadedText({
  person,
  text,
  startsClosed,
  isTall,
  onChange,
}: TextCheckProps & { text: TextToCheck }): ReactNode {
  const seen = lineIdsOf(text);
  const [struck, setStruck] = useState(() => new Set(text.struck));
  const report = useEffectEvent((now: Set<string>) =>
    onChange({
      fileId: text.fileId,
      seen,
      strike: [...now].filter((id) => !text.struck.includes(id)),
      lift: text.struck.filter((id) => !now.has(id)),
    }),
  );
  useEffect(() => report(struck), [struck]);

  if (seen.length === 0)
    return <Hint>No summary or resume text. The client sees the rest of their profile.</Hint>;

  function toggle(id: string): void {
    const next = new Set(struck);
    if (!next.delete(id)) next.add(id);
    setStruck(next);
  }
  const isAllStruck = struck.size === seen.length;
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', gap: 1 }}>
      <div>
        <Box sx={{ typography: 'subtitle2' }}>What the client will read</Box>
        <Hint>
          Our rules can miss a handle or a rate. Choose a line to strike it out, with any skill or employer
          that stands only there.
        </Hint>
      </div>
      <StrikeList
        label={`Lines to strike from the text of ${nameOf(person)}`}
        text={text}
        struck={struck}
        onToggle={toggle}
        // The button that opened it has gone.
        takesFocus={startsClosed}
        maxHeight={isTall ? heightLeaving(260, 330) : heightLeaving(450, 490)}
      />
      <Spread style={{ alignItems: 'center' }}>
        <Box role="status" sx={{ typography: 'body2', color: 'text.secondary' }}>
          {struck.size > 0
            ? `${struck.size} of ${countOf(seen.length, 'line')} struck`
            : countOf(seen.length, 'line')}
          {text.added.length > 0 && `, ${text.added.length} new`}
        </Box>
        <Button size="small" onClick={() => setStruck(new Set(isAllStruck ? [] : seen))}>
          {isAllStruck ? 'Restore all' : 'Strike all'}
        </Button>
      </Spread>
    </Box>
  );
}
