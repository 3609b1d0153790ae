import { Box, Button, DialogActions, DialogContent, Stack, TextField, Typography } from '@mui/material';
import { useServiceUrl } from '@sourcedesk/api-client';
import { useLinkedInAccount } from '@sourcedesk/auth';
import { posterFieldProblem } from '@sourcedesk/contracts';
import { BusyButton, ErrorNotice, LinkedInAccountNotice, TitledDialog, useToasts } from '@sourcedesk/ui';
import { Check, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useToolsPostPosterMutation } from './poster-api';
import { suggestCaption } from './poster-values';
import type { MadePoster } from './use-poster';

interface PostToLinkedInProps {
  id: number;
  made: MadePoster;
  disabled: boolean;
}

/** The button and its confirmation, for one poster. */
export function PostToLinkedIn({ id, made, disabled }: PostToLinkedInProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [caption, setCaption] = useState(() => suggestCaption(made.values));
  const [post, { isLoading, isSuccess, error }] = useToolsPostPosterMutation();
  const account = useLinkedInAccount();
  const src = useServiceUrl('poster')(made.poster.image_url);
  const toasts = useToasts();
  const problem = posterFieldProblem('caption', caption);
  const close = (): void => setIsOpen(false);

  async function confirm(): Promise<void> {
    const { data } = await post({ id, caption });
    if (!data) return;
    toasts.success(data.message);
    close();
  }

  return (
    <>
      <Button
        variant="outlined"
        startIcon={isSuccess ? <Check /> : <Send />}
        disabled={disabled || isSuccess}
        onClick={() => setIsOpen(true)}
      >
        {isSuccess ? 'Posted' : 'Post to LinkedIn'}
      </Button>
      {isOpen && (
        <TitledDialog hasUnsavedInput title="Post to LinkedIn" onClose={() => isLoading || close()}>
          <DialogContent sx={{ pt: 0 }}>
            <Stack spacing={2}>
              <LinkedInAccountNotice purpose="publish posters" />
              <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
                <Box component="img" src={src} alt="" sx={{ width: 88, borderRadius: 0.5, boxShadow: 1 }} />
                <Typography sx={{ color: 'text.secondary' }}>
                  This publishes the poster and the caption at once, as {account?.name ?? 'you'}. Afterwards
                  it can be changed or removed only on LinkedIn.
                </Typography>
              </Stack>
              <TextField
                multiline
                required
                minRows={6}
                maxRows={14}
                label="Caption"
                value={caption}
                onChange={({ target }) => setCaption(target.value)}
                error={Boolean(problem)}
                helperText={problem}
              />
              <ErrorNotice error={error} />
            </Stack>
          </DialogContent>
          <DialogActions sx={{ px: 3, pb: 2 }}>
            <Button color="inherit" disabled={isLoading} onClick={close}>
              Cancel
            </Button>
            <BusyButton
              variant="contained"
              isBusy={isLoading}
              disabled={Boolean(problem) || !account?.is_active}
              onClick={() => void confirm()}
            >
              Publish Now
            </BusyButton>
          </DialogActions>
        </TitledDialog>
      )}
    </>
  );
}
