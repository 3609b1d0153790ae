import { Box, Button, Checkbox, Collapse } from '@mui/material';
import { SCRAPE_LIMITS, type SearchService } from '@sourcedesk/contracts';
import { FormSelect, FormToggle } from '@sourcedesk/ui';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';

const PAGES = Array.from({ length: SCRAPE_LIMITS.pages }, (_, index) => String(index + 1));
const SHOW_EMPTY = { select: { displayEmpty: true }, inputLabel: { shrink: true } };

export function AdvancedOptions({ services }: { services: SearchService[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const id = useId();
  return (
    <div>
      <Button
        size="small"
        startIcon={isOpen ? <ChevronDown /> : <ChevronRight />}
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setIsOpen(!isOpen)}
      >
        Advanced Options
      </Button>
      <Collapse in={isOpen} id={id}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2, pt: 1.5 }}>
          <FormSelect
            name="pages"
            label="Pages to Scrape"
            options={PAGES.map((value) => ({ value, label: value }))}
            sx={{ flex: '1 1 130px' }}
          />
          {services.length > 1 && (
            <FormSelect
              name="service"
              label="Search Service"
              options={services.map(({ id: value, label }, index) => ({
                value: index === 0 ? '' : value,
                label,
              }))}
              slotProps={SHOW_EMPTY}
              sx={{ flex: '1 1 130px' }}
            />
          )}
          <FormToggle name="includeRemote" label="Include Remote Work" control={<Checkbox size="small" />} />
        </Box>
      </Collapse>
    </div>
  );
}
