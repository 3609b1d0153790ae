import { Box, Stack, Typography } from '@mui/material';
import {
  describeMostCost,
  NO_KEYWORDS_OR_LOCATION,
  NO_SOURCE_TICKED,
  RESULT_COUNT,
  type SourceOffer,
} from '@sourcedesk/contracts';
import { useForJob } from '@sourcedesk/people-ui';
import {
  ErrorNotice,
  Form,
  FormButtons,
  FormCard,
  Loading,
  useFormWithDraft,
  useIsMounted,
} from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { keywords, location, resultCount, typedRadius, type Field } from '../boards/fields';
import { BoardField } from '../create-campaign/board-field';
import { BLANK_SEARCH, type SearchValues } from './form-values';
import { SourceTicks } from './source-ticks';
import {
  useJobBoardsListOffersQuery,
  useJobBoardsStartUniversalSearchMutation,
} from './universal-search-api';

const FIELDS: Field<keyof SearchValues>[] = [
  { ...keywords, name: 'keywords' },
  { ...location, name: 'location' },
  { ...typedRadius, name: 'radius', label: 'Radius' },
  {
    name: 'unit',
    label: 'Unit',
    half: true,
    options: ['miles', 'km'].map((unit) => ({ value: unit, label: unit })),
  },
  { ...resultCount, name: 'resultsPerSource', label: 'Results per outside source' },
];

export function SearchForm(): ReactNode {
  const form = useFormWithDraft('universal-search', BLANK_SEARCH);
  const [sources, resultsPerSource] = useWatch({
    control: form.control,
    name: ['sources', 'resultsPerSource'],
  });
  const offers = useJobBoardsListOffersQuery();
  const [start, { isLoading, isSuccess, error }] = useJobBoardsStartUniversalSearchMutation();
  const [complaint, setComplaint] = useState<string>();
  const navigate = useNavigate();
  const { query } = useForJob();
  const isMounted = useIsMounted();
  // A source of an earlier search may have been disconnected since.
  const ticked = offers.data?.filter(({ source, problem }) => !problem && sources.includes(source)) ?? [];

  async function submit({ radius, unit, ...values }: SearchValues): Promise<void> {
    if (!values.keywords.trim() && !values.location.trim()) {
      form.setError('keywords', { message: NO_KEYWORDS_OR_LOCATION }, { shouldFocus: true });
      return;
    }
    setComplaint(ticked.length === 0 ? NO_SOURCE_TICKED : undefined);
    if (ticked.length === 0) return;
    const { data } = await start({
      ...values,
      ...(unit === 'km' ? { radiusKm: Number(radius) } : { radiusMiles: Number(radius) }),
      resultsPerSource: Number(values.resultsPerSource),
      sources: ticked.map(({ source }) => source),
    });
    if (data && isMounted()) await navigate(`/universal-search/${data.id}${query}`);
  }

  return (
    <FormCard>
      <Form noValidate form={form} onSubmit={submit}>
        <Stack spacing={2.5}>
          <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '2fr 1fr 100px 1.5fr' }, gap: 2.5 }}>
            {FIELDS.map((field) => (
              <BoardField key={field.name} field={field} />
            ))}
          </Box>
          {offers.data && (
            <SourceTicks offers={offers.data} complaint={ticked.length === 0 ? complaint : undefined} />
          )}
          {offers.isLoading && <Loading />}
          <ErrorNotice error={offers.error} onRetry={offers.refetch} />
          <ErrorNotice error={error} />
          <FormButtons submitLabel="Search" isBusy={isLoading || isSuccess} disabled={!offers.data}>
            <Typography role="status" variant="body2" sx={{ alignSelf: 'center', fontWeight: 600, ml: 0.5 }}>
              {offers.data && costSentence(ticked, Number(resultsPerSource))}
            </Typography>
          </FormButtons>
        </Stack>
      </Form>
    </FormCard>
  );
}

function costSentence(ticked: SourceOffer[], results: number): string {
  const isAllowed = Number.isInteger(results) && results >= RESULT_COUNT.min && results <= RESULT_COUNT.max;
  const prices = ticked.flatMap(({ price }) => price ?? []);
  const cost = describeMostCost(prices, isAllowed ? results : RESULT_COUNT.max);
  return cost ? `Costs at most ${cost}.` : 'Costs nothing.';
}
