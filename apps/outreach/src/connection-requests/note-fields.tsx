import { Box, Checkbox, Chip, Stack, Typography } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import {
  countOf,
  DEFAULT_NOTE,
  fillNote,
  NOTE_LIMIT,
  NOTE_PLACEHOLDERS,
  roomForName,
  templateProblem,
  type InvitationQueue,
} from '@sourcedesk/contracts';
import { FormText, FormToggle } from '@sourcedesk/ui';
import { useRef, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';

export interface NoteFormValues {
  hasMessage: boolean;
  customMessage: string;
}

export const NO_NOTE: NoteFormValues = { hasMessage: false, customMessage: DEFAULT_NOTE };

/** With less room than this, some real first names will not fit. */
const TIGHT_ROOM = 20;

interface NoteFieldsProps {
  /** Unknown on a server that has only the base calls. */
  sender?: InvitationQueue['sender'];
  /** The first name that the preview greets. */
  recipient?: string;
}

/** The optional message of the surrounding form, with a preview and a count of what would be sent. */
export function NoteFields(props: NoteFieldsProps): ReactNode {
  const hasMessage = useWatch<NoteFormValues, 'hasMessage'>({ name: 'hasMessage' });
  return (
    <Stack spacing={2}>
      <FormToggle
        name="hasMessage"
        label="Send custom templated message"
        control={<Checkbox sx={{ p: 0, mr: 1 }} />}
      />
      {hasMessage && <NoteEditor {...props} />}
    </Stack>
  );
}

function NoteEditor({ sender: knownSender, recipient = 'Alex' }: NoteFieldsProps): ReactNode {
  const { setValue } = useFormContext<NoteFormValues>();
  const template = useWatch<NoteFormValues, 'customMessage'>({ name: 'customMessage' });
  const editor = useRef<HTMLTextAreaElement>(null);
  const firstName = useSessionUser()?.first_name;
  const sender = knownSender ?? { SenderName: firstName ?? '[your name]', SenderEmail: '[your email]' };
  const note = fillNote(template, { ...sender, SendTo: recipient });
  const problem = templateProblem(template, sender);
  const room = roomForName(template, sender);

  function insert(placeholder: string): void {
    const input = editor.current;
    if (!input) return;
    input.setRangeText(placeholder, input.selectionStart, input.selectionEnd, 'end');
    setValue('customMessage', input.value, { shouldDirty: true, shouldValidate: true });
    input.focus();
  }

  return (
    <>
      <FormText
        name="customMessage"
        label="Custom Message"
        multiline
        minRows={3}
        slotProps={{ htmlInput: { ref: editor }, formHelperText: { error: true } }}
        helperText={problem}
        rules={{
          validate: (typed: string) =>
            typed.trim() ? templateProblem(typed, sender) : 'Write a message, or clear the box above.',
        }}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
        {NOTE_PLACEHOLDERS.map((name) => `{{${name}}}`).map((placeholder) => (
          <Chip
            key={placeholder}
            variant="outlined"
            label={placeholder}
            aria-label={`Insert ${placeholder}`}
            onClick={() => insert(placeholder)}
          />
        ))}
      </Box>
      <Box role="group" aria-label="Preview" sx={{ p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
        <Box
          sx={{
            display: 'flex',
            justifyContent: 'space-between',
            gap: 1,
            typography: 'caption',
            color: 'text.secondary',
          }}
        >
          <span>Preview for {recipient}</span>
          <Box
            component="span"
            sx={{ fontWeight: 600, color: note.length > NOTE_LIMIT ? 'error.main' : undefined }}
          >
            {note.length} / {NOTE_LIMIT}
          </Box>
        </Box>
        <Typography variant="body2" sx={{ mt: 0.5, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {note}
        </Typography>
      </Box>
      {!problem && room < TIGHT_ROOM && (
        <Typography role="status" variant="body2" sx={{ color: 'warning.main' }}>
          Anyone whose first name has more than {countOf(room, 'letter')} will be skipped. A message is never
          cut short.
        </Typography>
      )}
    </>
  );
}
