import { Box, Typography } from '@mui/material';
import {
  ACTOR_PLACEHOLDERS,
  actorNameError,
  costCapError,
  templateError,
  timeLimitError,
} from '@sourcedesk/contracts';
import { DetailList, FormText, Hint } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

const WIDE = { gridColumn: '1 / -1' };

const PLACEHOLDERS = [
  ...Object.entries(ACTOR_PLACEHOLDERS).map(([name, { meaning }]) => ({
    label: `{{${name}}}`,
    value: meaning,
  })),
  { label: '{{location|url}}', value: 'Any of these, encoded for use inside a link' },
];

export function LaunchFields(): ReactNode {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 2 }}>
      <Hint sx={{ ...WIDE }}>
        An actor is someone else’s program, run on your Apify account. Check that the board’s terms allow it.
      </Hint>
      <FormText
        required
        name="actor"
        label="Actor"
        placeholder="owner/name"
        rules={{ validate: actorNameError }}
        sx={WIDE}
      />
      <FormText
        required
        multiline
        name="inputTemplate"
        label="Input template"
        minRows={6}
        maxRows={18}
        helperText="The actor’s input as JSON, with placeholders inside quotes. It is stored encrypted, but admins and the actor can read it."
        rules={{ validate: templateError }}
        slotProps={{
          htmlInput: { spellCheck: false },
          input: { sx: { fontFamily: 'monospace', fontSize: 13 } },
        }}
        sx={WIDE}
      />
      <Box component="details" sx={WIDE}>
        <Typography component="summary" variant="body2" sx={{ cursor: 'pointer', mb: 1 }}>
          Placeholders
        </Typography>
        <DetailList details={PLACEHOLDERS} />
      </Box>
      <FormText
        name="maxCostUsd"
        label="Cost cap (USD)"
        helperText="For each run"
        rules={{ validate: (typed: string) => costCapError(Number(typed)) }}
        slotProps={{ htmlInput: { inputMode: 'decimal' } }}
      />
      <FormText
        name="timeoutMinutes"
        label="Time limit (minutes)"
        rules={{ validate: (typed: string) => timeLimitError(Number(typed)) }}
        slotProps={{ htmlInput: { inputMode: 'numeric' } }}
      />
    </Box>
  );
}
