import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import { describeMostCost, universalLabelOf, type SourceOffer } from '@sourcedesk/contracts';
import { Hint, SmallPrint, TextLink } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { SearchValues } from './form-values';

export function SourceTicks({ offers, complaint }: { offers: SourceOffer[]; complaint?: string }): ReactNode {
  const { value, onChange } = useController<SearchValues, 'sources'>({ name: 'sources' }).field;
  const isAdmin = useSessionUser()?.role === 'admin';
  const hasUnconnectedBoard = offers.some(({ source, problem }) => problem && source !== 'linkedin');
  return (
    <Box component="fieldset" sx={{ border: 0, p: 0, minWidth: 0 }}>
      <Typography component="legend" variant="h3" sx={{ p: 0, mb: 1 }}>
        Sources
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
          gap: 1,
          columnGap: 2.5,
        }}
      >
        {offers.map((offer) => {
          const { source, problem } = offer;
          return (
            <FormControlLabel
              key={source}
              control={<Checkbox size="small" sx={{ mt: -0.875 }} />}
              disabled={Boolean(problem)}
              checked={!problem && value.includes(source)}
              onChange={(_event, isOn) =>
                onChange(isOn ? [...value, source] : value.filter((each) => each !== source))
              }
              slotProps={{ typography: { component: 'div' } }}
              sx={{ alignItems: 'flex-start', mr: 0 }}
              label={
                <>
                  {universalLabelOf(source)} <SmallPrint>{problem ?? termsOf(offer)}</SmallPrint>
                </>
              }
            />
          );
        })}
      </Box>
      {complaint && (
        <Hint isProblem role="alert" sx={{ mt: 1 }}>
          {complaint}
        </Hint>
      )}
      {isAdmin && hasUnconnectedBoard && (
        <Hint sx={{ mt: 1 }}>
          <TextLink to="/settings/job-boards">Connect job boards</TextLink>
        </Hint>
      )}
    </Box>
  );
}

function termsOf({ note, price }: SourceOffer): string {
  if (!price) return note ?? '';
  const amount = describeMostCost([price], 1) ?? '';
  return `${'capUsd' in price ? `Up to ${amount} a search` : `${amount} for each new person`}. ${note ?? ''}`;
}
