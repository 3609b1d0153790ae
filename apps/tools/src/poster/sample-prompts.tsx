import { Box, ButtonBase, Chip, Stack, Typography } from '@mui/material';
import { POSTER_CATEGORIES, SAMPLE_PROMPTS, type PosterCategory } from '@sourcedesk/contracts';
import { useId, useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { PosterValues } from './poster-values';

const CARD = {
  flexDirection: 'column',
  alignItems: 'stretch',
  justifyContent: 'flex-start',
  textAlign: 'left',
  gap: 0.5,
  p: 1,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-pressed=true]': { borderColor: 'primary.main', bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outline: '2px solid', outlineColor: 'primary.main' },
};

export function SamplePrompts(): ReactNode {
  const { setValue } = useFormContext<PosterValues>();
  const current = useWatch<PosterValues>({ name: 'color_description' });
  const [category, setCategory] = useState<PosterCategory>(
    () =>
      POSTER_CATEGORIES.find((name) => SAMPLE_PROMPTS[name].some(({ prompt }) => prompt === current)) ??
      'Corporate',
  );
  const headingId = useId();

  return (
    <Stack role="group" aria-labelledby={headingId} spacing={1}>
      <Typography id={headingId} variant="h3">
        Sample Prompts
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
        {POSTER_CATEGORIES.map((name) => (
          <Chip
            key={name}
            label={name}
            aria-pressed={name === category}
            color={name === category ? 'primary' : 'default'}
            variant={name === category ? 'filled' : 'outlined'}
            onClick={() => setCategory(name)}
          />
        ))}
      </Box>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: 1 }}>
        {SAMPLE_PROMPTS[category].map(({ name, prompt, swatches }) => (
          <ButtonBase
            key={name}
            aria-pressed={prompt === current}
            sx={CARD}
            onClick={() => setValue('color_description', prompt, { shouldValidate: true })}
          >
            <Box component="span" sx={{ display: 'flex', height: 20, borderRadius: 0.5, overflow: 'hidden' }}>
              {swatches.map((colour, index) => (
                <Box key={colour} component="span" sx={{ flex: index === 0 ? 2 : 1, bgcolor: colour }} />
              ))}
            </Box>
            <Typography component="span" variant="body2" sx={{ fontWeight: 600 }}>
              {name}
            </Typography>
            <Typography component="span" variant="caption" sx={{ color: 'text.secondary', lineHeight: 1.35 }}>
              {prompt}
            </Typography>
          </ButtonBase>
        ))}
      </Box>
    </Stack>
  );
}
