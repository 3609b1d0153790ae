import { Box, Button, Typography } from '@mui/material';
import { countOf, EXPORT_FORMATS } from '@sourcedesk/contracts';
import { Hint, useDownload } from '@sourcedesk/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Filters } from './use-search-in-url';
import type { Selection } from './use-selection';

interface ResultsToolbarProps {
  total: number | undefined;
  filters: Filters;
  selection: Selection;
  onResetSort: () => void;
}

export function ResultsToolbar({ total, filters, selection, onResetSort }: ResultsToolbarProps): ReactNode {
  const download = useDownload();
  const selected = selection.ids.size;
  const people = selected > 0 ? { ids: [...selection.ids].join() } : filters;
  const naturalOrder = filters.q ? 'best match first' : 'newest first';

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, my: -0.5 }}>
      <Typography role="status" variant="body2" sx={{ fontWeight: 600 }}>
        {total !== undefined && countOf(total, 'person', 'people')}
      </Typography>
      {filters.sort ? (
        <Button size="small" onClick={onResetSort}>
          Show {naturalOrder}
        </Button>
      ) : (
        Boolean(total) && <Hint>{naturalOrder}</Hint>
      )}
      <Box
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', ml: { sm: 'auto' }, columnGap: 0.5 }}
      >
        {selected > 0 && (
          <Button size="small" color="inherit" onClick={selection.clear}>
            Clear selection
          </Button>
        )}
        {EXPORT_FORMATS.map((format) => (
          <Button
            key={format}
            size="small"
            startIcon={<Download />}
            disabled={!total && selected === 0}
            onClick={() =>
              download({
                url: '/api/candidates/export',
                params: { ...people, format },
                fileName: `talent_pool.${format}`,
              })
            }
          >
            Export {selected > 0 ? `${selected} selected` : 'all'} as {format.toUpperCase()}
          </Button>
        ))}
      </Box>
    </Box>
  );
}
