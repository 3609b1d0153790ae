import { Alert, Box } from '@mui/material';
import { errorText, useFeatures } from '@sourcedesk/api-client';
import { useLinkedInAccount } from '@sourcedesk/auth';
import {
  canSearchByFields,
  filledFields,
  LIMITS,
  NO_FIELD,
  NO_NAME,
  SEARCH_TYPE_LABELS,
  SEARCH_TYPES,
  searcherFor,
} from '@sourcedesk/contracts';
import { useForJob } from '@sourcedesk/people-ui';
import {
  BusyButton,
  ErrorNotice,
  Form,
  FormCard,
  FormSelect,
  FormText,
  useIsMounted,
  useToasts,
} from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useFormState, useWatch, type UseFormReturn } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { ContactDetailsOption } from './contact-details-option';
import { useOutreachCreateCampaignMutation } from './create-campaign-api';
import { modeOf, toSearch, type FormValues } from './form-values';
import { ModeSwitch } from './mode-switch';
import { ProfileCountField } from './profile-count-field';
import { SearchFields } from './search-fields';
import { SearchPlanLine } from './search-plan-line';
import { SearchUrlField } from './search-url-field';

const TYPE_OPTIONS = SEARCH_TYPES.map((value) => ({ value, label: SEARCH_TYPE_LABELS[value] }));
const WIDE = { gridColumn: '1 / -1' };

export function CampaignForm({ form }: { form: UseFormReturn<FormValues> }): ReactNode {
  const values = useWatch({ control: form.control }) as FormValues;
  const { isSubmitted } = useFormState({ control: form.control });
  const [createCampaign, { isLoading, error }] = useOutreachCreateCampaignMutation();
  const hasPlan = useFeatures().includes('linkedin-search-plan');
  const account = useLinkedInAccount();
  const toasts = useToasts('campaign');
  const navigate = useNavigate();
  const { query } = useForJob();
  const isMounted = useIsMounted();

  const type = values.searchType;
  const mode = modeOf(values);
  const search = toSearch(values);
  const filled = filledFields(search);
  const lacksFields = mode === 'fields' && filled.length === 0;
  const searcher = hasPlan && account && canSearchByFields(type) ? searcherFor(type, account) : undefined;

  function chooseType(chosen: string): string {
    form.clearErrors(['searchUrl', 'profilesToScrap']);
    if (chosen === 'recruiter') form.setValue('mode', 'fields');
    return chosen;
  }

  async function submit({ name }: FormValues): Promise<void> {
    if (lacksFields) {
      form.setFocus('keyword');
      return;
    }
    try {
      const campaign = { name: name.trim(), ...toSearch(form.getValues()) };
      const created = await toasts.during('Submitting search request...', createCampaign(campaign).unwrap());
      toasts.success('Campaign created successfully');
      // The list holds other jobs' campaigns too, so a job's search goes straight to its results.
      const results = query && created?.id && `/campaigns/${created.id}/leads${query}`;
      if (isMounted()) await navigate(results || '/campaigns');
    } catch (failure) {
      toasts.error(errorText(failure));
    }
  }

  return (
    <FormCard>
      <Form noValidate form={form} onSubmit={submit}>
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
            gap: 2.5,
          }}
        >
          <FormText
            required
            name="name"
            label="Campaign Name"
            rules={{ validate: (name: string) => Boolean(name.trim()) || NO_NAME }}
            slotProps={{ htmlInput: { maxLength: LIMITS.nameLength } }}
            sx={WIDE}
          />
          <FormSelect name="searchType" label="Search Type" options={TYPE_OPTIONS} transform={chooseType} />
          <ProfileCountField type={type} />
          <ModeSwitch type={type} />
          {mode === 'url' ? (
            <SearchUrlField type={type} />
          ) : (
            <SearchFields searcher={searcher} filled={filled} />
          )}
          {type === 'recruiter' && <ContactDetailsOption />}
          <Box sx={{ ...WIDE, '&:empty': { display: 'none' } }}>
            {lacksFields && isSubmitted ? (
              <Alert severity="error">{NO_FIELD}</Alert>
            ) : (
              <ErrorNotice error={error} />
            )}
          </Box>
          <Box
            sx={{ ...WIDE, display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, rowGap: 1 }}
          >
            <BusyButton type="submit" variant="contained" isBusy={isLoading}>
              Create Campaign
            </BusyButton>
            {hasPlan && <SearchPlanLine search={search} />}
          </Box>
        </Box>
      </Form>
    </FormCard>
  );
}
