import {
  Alert,
  Box,
  ButtonBase,
  CircularProgress,
  Dialog,
  IconButton,
  Stack,
  Typography,
} from '@mui/material';
import { useServiceUrl } from '@sourcedesk/api-client';
import { POSTER_SIZE, type Poster } from '@sourcedesk/contracts';
import { EmptyState } from '@sourcedesk/ui';
import { Image, ImageOff, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MadePoster } from './use-poster';

interface PosterPreviewProps {
  made: MadePoster | undefined;
  isGenerating: boolean;
  /** An image model is at work, or may be. */
  isSlow: boolean;
}

/** Narrow enough that the poster and its buttons fit a laptop's window together. */
const FRAME = {
  position: 'relative',
  alignSelf: 'center',
  width: '100%',
  maxWidth: { md: 'max(320px, (100vh - 330px) * 0.8)' },
  aspectRatio: `${POSTER_SIZE.width} / ${POSTER_SIZE.height}`,
  display: 'grid',
  placeItems: 'center',
  borderRadius: 1,
  bgcolor: 'action.hover',
};
const FILL = { position: 'absolute', inset: 0, width: '100%', height: '100%', borderRadius: 'inherit' };

export function PosterPreview({ made, isGenerating, isSlow }: PosterPreviewProps): ReactNode {
  const progress = `Generating your poster...${isSlow ? ' This takes about one minute.' : ''}`;
  return (
    <>
      <Box sx={FRAME}>
        {made && <Picture key={made.poster.image_url} {...made} />}
        {!made && !isGenerating && (
          <EmptyState
            icon={Image}
            title="Your poster will appear here"
            hint="Fill in the job details, pick a sample prompt and generate."
          />
        )}
        {isGenerating && (
          <Stack
            sx={{
              ...FILL,
              alignItems: 'center',
              justifyContent: 'center',
              bgcolor: 'action.hover',
              backdropFilter: 'blur(8px)',
            }}
          >
            <CircularProgress aria-label="Generating" />
          </Stack>
        )}
      </Box>
      <Typography role="status" variant="body2" sx={{ color: 'text.secondary', textAlign: 'center' }}>
        {isGenerating ? progress : made && describeSource(made.poster)}
      </Typography>
      {made?.poster.notices?.map((notice) => (
        <Alert key={notice} severity="warning">
          {notice}
        </Alert>
      ))}
    </>
  );
}

function describeSource({ category, background, model, variation = 0 }: Poster): string {
  if (!category) return 'Your poster is ready.';
  return background === 'model'
    ? `${category} layout, with a background painted by ${model ?? 'an image model'}.`
    : `${category} template, variation ${variation + 1}. No image model was used.`;
}

function Picture({ poster, values }: MadePoster): ReactNode {
  const src = useServiceUrl('poster')(poster.image_url);
  const [isOpen, setIsOpen] = useState(false);
  const [isBroken, setIsBroken] = useState(false);
  if (isBroken)
    return (
      <EmptyState
        icon={ImageOff}
        title="The preview could not be loaded"
        hint="You can still download the poster, or generate it again."
      />
    );

  const image = { src, alt: `Poster for ${values.job_title}`, onError: () => setIsBroken(true) };
  return (
    <>
      <ButtonBase
        focusRipple
        aria-label="View full size"
        onClick={() => setIsOpen(true)}
        sx={{ ...FILL, cursor: 'zoom-in', boxShadow: 2 }}
      >
        <Box component="img" {...image} sx={{ ...FILL, objectFit: 'contain' }} />
      </ButtonBase>
      <Dialog
        open={isOpen}
        maxWidth={false}
        onClose={() => setIsOpen(false)}
        slotProps={{
          paper: { 'aria-label': 'Full-size poster', sx: { m: 1, maxHeight: 'none', overflow: 'hidden' } },
        }}
      >
        <Box
          component="img"
          {...image}
          sx={{ display: 'block', maxWidth: 'calc(100vw - 16px)', maxHeight: 'calc(100dvh - 32px)' }}
        />
        <IconButton
          aria-label="Close"
          onClick={() => setIsOpen(false)}
          sx={{ position: 'fixed', top: 12, right: 12, '&, &:hover': { bgcolor: 'background.paper' } }}
        >
          <X />
        </IconButton>
      </Dialog>
    </>
  );
}
