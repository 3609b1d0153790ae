import { Box } from '@mui/material';
import { serverMessageOf, useDownloadFileMutation, useFeatures } from '@sourcedesk/api-client';
import { BusyButton, useToasts } from '@sourcedesk/ui';
import { Download, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { PostToLinkedIn } from './post-to-linkedin';
import type { MadePoster } from './use-poster';

interface PosterActionsProps {
  made: MadePoster;
  isGenerating: boolean;
  onRegenerate: () => void;
}

export function PosterActions({ made, isGenerating, onRegenerate }: PosterActionsProps): ReactNode {
  const { id, filename } = made.poster;
  const [downloadFile, { isLoading: isDownloading }] = useDownloadFileMutation();
  const canPost = useFeatures().includes('poster-publishing') && id !== undefined;
  const toasts = useToasts();

  async function download(): Promise<void> {
    const { error } = await downloadFile({
      service: 'poster',
      url: '/download-poster/',
      method: 'POST',
      body: { filename },
      fileName: filename,
    });
    if (error) toasts.error(serverMessageOf(error) ?? 'Failed to download poster.');
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flexGrow: 1 } }}>
      <BusyButton
        variant="contained"
        startIcon={<Download />}
        isBusy={isDownloading}
        onClick={() => void download()}
      >
        {isDownloading ? 'Downloading...' : 'Download Poster'}
      </BusyButton>
      <BusyButton variant="outlined" startIcon={<RefreshCw />} isBusy={isGenerating} onClick={onRegenerate}>
        Regenerate
      </BusyButton>
      {canPost && <PostToLinkedIn key={id} id={id} made={made} disabled={isGenerating} />}
    </Box>
  );
}
