import { Box, Stack } from '@mui/material';
import { useFeatures } from '@sourcedesk/api-client';
import { useSessionUser, useSignInLink } from '@sourcedesk/auth';
import { idParamOf, missingCriteria, type JobBoard } from '@sourcedesk/contracts';
import { useForJob } from '@sourcedesk/people-ui';
import {
  ErrorNotice,
  Form,
  FormButtons,
  FormCard,
  Page,
  SignInPrompt,
  useFormWithDraft,
  useIsMounted,
  useToasts,
} from '@sourcedesk/ui';
import { lazy, Suspense, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { createTitleOf, listTitleOf } from '../boards/board-pages';
import { BOARDS } from '../boards/boards';
import { BoardField } from './board-field';
import { useJobBoardsCreateCampaignMutation } from './create-campaign-api';
import { initialValues, toCampaign, type FormValues } from './form-values';
import { SearchPreview } from './search-preview';
import { SourceNotice } from './source-notice';
import { useBoardSource } from './source-api';

const DescriptionChips = lazy(() => import('./description-chips'));

export default function CreateCampaignPage({ board }: { board: JobBoard }): ReactNode {
  const { fields, failureText, readsDescriptions } = BOARDS[board];
  const form = useFormWithDraft(board, initialValues(fields));
  const [createCampaign, { isLoading, error }] = useJobBoardsCreateCampaignMutation();
  const toasts = useToasts('campaign');
  const navigate = useNavigate();
  const { jobOrderId, back = { to: `/${board}`, label: listTitleOf(board) } } = useForJob();
  const isMounted = useIsMounted();
  const user = useSessionUser();
  const signIn = useSignInLink();
  const sourceQuery = useBoardSource(board);
  const { source } = sourceQuery;
  const hasMatching = useFeatures().includes('matching');

  /** The rule that spans fields. It is told even when a single field has a complaint of its own. */
  function hasCriteria(): boolean {
    const missing = missingCriteria(board, toCampaign(fields, form.getValues()));
    if (missing) toasts.error(missing);
    return !missing;
  }

  async function submit(values: FormValues): Promise<void> {
    if (!hasCriteria()) return;
    if (!user) return navigate(signIn.to, { state: signIn.state });
    try {
      const created = await toasts.during(
        'Submitting search request...',
        createCampaign({ board, campaign: toCampaign(fields, values) }).unwrap(),
      );
      toasts.success('Search request submitted successfully');
      // The list holds other jobs' campaigns too, so a job's search goes straight to its results.
      const results =
        jobOrderId && created?.id && `/contacts?${idParamOf(board)}=${created.id}&forJob=${jobOrderId}`;
      if (isMounted()) await navigate(results || `/${board}`);
    } catch (failure) {
      toasts.error(failureText(failure));
    }
  }

  return (
    <Page narrow title={createTitleOf(board)} back={back}>
      <SignInPrompt>Sign in to run this search. What you type here is kept.</SignInPrompt>
      <SourceNotice board={board} query={sourceQuery} />
      <FormCard>
        <Form noValidate form={form} onSubmit={submit} onInvalid={hasCriteria}>
          <Stack spacing={2.5}>
            <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2.5 }}>
              {fields.map((field) => (
                <BoardField
                  key={field.name}
                  field={field}
                  isUnfiltered={source?.unfiltered.includes(field.name)}
                />
              ))}
            </Box>
            <Suspense>{readsDescriptions && hasMatching && user && <DescriptionChips />}</Suspense>
            {source && source.kind !== 'pool' && <SearchPreview board={board} />}
            {/* The toast is gone before most people have fixed a place or a bracket. */}
            <ErrorNotice error={error} />
            <FormButtons submitLabel="Create Search" isBusy={isLoading} cancelTo={back.to} />
          </Stack>
        </Form>
      </FormCard>
    </Page>
  );
}
