import { Box, Button, FormHelperText, Stack, Typography } from '@mui/material';
import { ImageOff, Upload } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import type { LogoChoice } from './use-logo';

/** Mid grey, on which both a black and a white logo can be seen. */
const THUMBNAIL = {
  width: 104,
  height: 56,
  p: 0.75,
  borderRadius: 1,
  bgcolor: '#c3c8cc',
  color: '#333',
  flexShrink: 0,
};

export function LogoField({ logo, isDefault, error, choose, remove, restoreDefault }: LogoChoice): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  return (
    <Box role="group" aria-labelledby={`${id}-label`}>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        {logo ? (
          <Box
            component="img"
            alt={isDefault ? 'Default logo' : logo.name}
            src={`data:image/png;base64,${logo.base64}`}
            sx={{ ...THUMBNAIL, objectFit: 'contain' }}
          />
        ) : (
          <Box sx={{ ...THUMBNAIL, display: 'grid', placeItems: 'center' }}>
            <ImageOff />
          </Box>
        )}
        <Box sx={{ minWidth: 0 }}>
          <Typography id={`${id}-label`} variant="body2" sx={{ fontWeight: 600, mb: 0.5 }}>
            Company Logo
          </Typography>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
            <Button
              size="small"
              variant="outlined"
              startIcon={<Upload />}
              aria-describedby={`${id}-help`}
              onClick={() => input.current?.click()}
            >
              Upload Logo
            </Button>
            <Button size="small" color="inherit" onClick={logo ? remove : restoreDefault}>
              {logo ? 'Remove' : 'Use Default'}
            </Button>
          </Box>
        </Box>
      </Stack>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png"
        aria-label="Logo file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void choose(file);
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
      />
      <FormHelperText id={`${id}-help`} error={Boolean(error)} role={error ? 'alert' : undefined}>
        {error ?? 'A PNG of at most 1 MB. This browser remembers it.'}
      </FormHelperText>
    </Box>
  );
}
