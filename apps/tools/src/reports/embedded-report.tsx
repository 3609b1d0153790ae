import { Box, Paper } from '@mui/material';
import { Loading } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';

export function EmbeddedReport({ url }: { url: string }): ReactNode {
  const [isLoaded, setIsLoaded] = useState(false);
  // A dashboard needs its own cookies. On our origin that same permission would hand it the session's token.
  const ownOrigin = new URL(url).origin === location.origin ? '' : ' allow-same-origin';
  return (
    <Paper variant="outlined" sx={{ position: 'relative', overflow: 'hidden' }}>
      {!isLoaded && (
        <Box sx={{ position: 'absolute', inset: 0, bgcolor: 'background.paper' }}>
          <Loading />
        </Box>
      )}
      <Box
        component="iframe"
        title="Analytics report"
        src={url}
        sandbox={`allow-scripts allow-forms allow-popups allow-downloads${ownOrigin}`}
        referrerPolicy="no-referrer"
        onLoad={() => setIsLoaded(true)}
        sx={{ display: 'block', width: '100%', height: 'calc(100vh - 240px)', minHeight: 480, border: 0 }}
      />
    </Paper>
  );
}
