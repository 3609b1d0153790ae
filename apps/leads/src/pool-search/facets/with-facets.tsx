import { Box, Button, Chip, Paper, Stack, useMediaQuery, useTheme } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { FACETS, FIRST_FACETS } from '@sourcedesk/contracts';
import { SlidersHorizontal, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Filters } from '../filters';
import { changeFor, choicesIn, describeChoice, NO_CHOICES, type Choice } from './choices';
import { FacetDrawer } from './facet-drawer';
import { FacetList } from './facet-list';
import { useFacetCounts } from './use-facet-counts';

const HIDDEN_KEY = 'pool:hidesFilters';

interface WithFacetsProps {
  filters: Filters;
  /** Undefined until the page of results has arrived. */
  total: number | undefined;
  /** Nothing is counted for a search that was refused. */
  hasFailed: boolean;
  onChange: (changes: Filters) => unknown;
  /** At the end of the line of chips. */
  actions: ReactNode;
  children: ReactNode;
}

/** Puts the chosen filters above the results, and the facets beside them or, where there is no room, in a drawer. */
export function WithFacets(props: WithFacetsProps): ReactNode {
  return useFeatures().includes('facets') ? <Faceted {...props} /> : props.children;
}

function Faceted({ filters, total, hasFailed, onChange, actions, children }: WithFacetsProps): ReactNode {
  const isWide = useMediaQuery(useTheme().breakpoints.up('lg'), { noSsr: true });
  const [hasSidebar, setHasSidebar] = useState(() => !localStorage.getItem(HIDDEN_KEY));
  const [hasDrawer, setHasDrawer] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const isOpen = (isWide ? hasSidebar : hasDrawer) && !hasFailed;
  const chosen = choicesIn(filters);
  const [unfolded, setUnfolded] = useState(() => [...FIRST_FACETS, ...chosen.map(({ facet }) => facet)]);
  // A chip takes its label from the counts.
  const inView = FACETS.filter(
    (facet) => (isOpen && unfolded.includes(facet)) || chosen.some((choice) => choice.facet === facet),
  );
  // Counting never competes with the page of results.
  const facets = useFacetCounts(filters, total === undefined ? [] : inView);
  const choose = (choice: Choice): unknown => onChange(changeFor(filters, choice));
  const list = (
    <FacetList {...facets} chosen={chosen} onChoose={choose} unfolded={unfolded} onUnfold={setUnfolded} />
  );

  function toggleSidebar(): void {
    localStorage.setItem(HIDDEN_KEY, hasSidebar ? 'yes' : '');
    setHasSidebar(!hasSidebar);
  }

  // The control that has the keyboard's focus is about to go.
  function remove(changes: Filters): void {
    toggle.current?.focus();
    onChange(changes);
  }

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}>
        <Button
          ref={toggle}
          size="small"
          variant="outlined"
          startIcon={<SlidersHorizontal />}
          disabled={hasFailed}
          aria-expanded={isOpen}
          onClick={isWide ? toggleSidebar : () => setHasDrawer(true)}
        >
          {isWide && isOpen ? 'Hide filters' : 'Filters'}
        </Button>
        {chosen.map((choice) => {
          const label = describeChoice(choice, facets.counts);
          const onRemove = (): void => remove(changeFor(filters, { ...choice, state: undefined }));
          return (
            <Chip
              key={`${choice.facet} ${choice.state} ${choice.value}`}
              variant="outlined"
              color={choice.state === 'excluded' ? 'error' : 'primary'}
              label={label}
              aria-label={`Remove ${label}`}
              deleteIcon={<X />}
              onClick={onRemove}
              onDelete={onRemove}
            />
          );
        })}
        {chosen.length > 1 && (
          <Button size="small" color="inherit" onClick={() => remove(NO_CHOICES)}>
            Clear filters
          </Button>
        )}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, ml: 'auto', minWidth: 0 }}>{actions}</Box>
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 2 }}>
        {isOpen && isWide && (
          <Paper
            component="section"
            aria-label="Filters"
            variant="outlined"
            sx={{ width: 240, px: 1.5, flex: 'none' }}
          >
            {list}
          </Paper>
        )}
        <Stack spacing={2} sx={{ flex: 1, minWidth: 0 }}>
          {children}
        </Stack>
      </Box>
      {isOpen && !isWide && (
        <FacetDrawer total={total} onClose={() => setHasDrawer(false)}>
          {list}
        </FacetDrawer>
      )}
    </>
  );
}
