import { Box, ButtonBase, Chip, Skeleton } from '@mui/material';
import { FACETS, type Facet } from '@sourcedesk/contracts';
import { ErrorNotice } from '@sourcedesk/ui';
import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FACET_LABELS, type Choice } from './choices';
import { FacetValues } from './facet-values';
import type { FacetCounts } from './use-facet-counts';

interface FacetListProps extends FacetCounts {
  chosen: Choice[];
  onChoose: (choice: Choice) => void;
  unfolded: Facet[];
  onUnfold: (unfolded: Facet[]) => void;
}

export function FacetList(props: FacetListProps): ReactNode {
  const { counts, counted, isStale, error, refetch, onChoose, unfolded, onUnfold } = props;
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  return (
    <Box
      aria-busy={isStale && unfolded.length > 0}
      sx={{ '& .MuiTypography-caption': { visibility: isStale ? 'hidden' : undefined } }}
    >
      {FACETS.map((facet) => {
        const chosen = props.chosen.filter((choice) => choice.facet === facet);
        const isOpen = unfolded.includes(facet);
        return (
          <FacetGroup
            key={facet}
            label={FACET_LABELS[facet]}
            choices={chosen.length}
            isOpen={isOpen}
            onToggle={() =>
              onUnfold(isOpen ? unfolded.filter((other) => other !== facet) : [...unfolded, facet])
            }
          >
            {counts?.facets[facet] ? (
              <FacetValues
                facet={facet}
                counts={counts}
                counted={counted}
                chosen={chosen}
                onChoose={onChoose}
              />
            ) : (
              <Box role="status" aria-label="Counting">
                {[0, 1, 2].map((row) => (
                  <Skeleton key={row} height={28} />
                ))}
              </Box>
            )}
          </FacetGroup>
        );
      })}
    </Box>
  );
}

interface FacetGroupProps {
  label: string;
  choices: number;
  isOpen: boolean;
  onToggle: () => void;
  children: ReactNode;
}

function FacetGroup({ label, choices, isOpen, onToggle, children }: FacetGroupProps): ReactNode {
  return (
    <Box
      role="group"
      aria-label={`Filter by ${label.toLowerCase()}`}
      sx={{ pb: isOpen ? 1 : 0, '&:not(:first-of-type)': { borderTop: 1, borderColor: 'divider' } }}
    >
      <ButtonBase
        aria-expanded={isOpen}
        onClick={onToggle}
        sx={{ width: 1, minHeight: 38, gap: 1, typography: 'body2', fontWeight: 600 }}
      >
        <Box component="span" sx={{ mr: 'auto' }}>
          {label}
        </Box>
        {!isOpen && choices > 0 && <Chip component="span" color="primary" label={choices} />}
        {isOpen ? <ChevronDown /> : <ChevronRight />}
      </ButtonBase>
      {isOpen && children}
    </Box>
  );
}
