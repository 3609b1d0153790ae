import {
  FIELD_REQUIRED,
  INVALID_PROFILE_URL,
  isProfileLink,
  parseLinkedInProfile,
  type CandidateLookup,
} from '@sourcedesk/contracts';
import { LookupForm, LookupNotices, LookupSuggestions, SourcesTried, useLookup } from '@sourcedesk/people-ui';
import { EmptyState, FormText, Loading, Page } from '@sourcedesk/ui';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useToolsFetchCandidateMutation, type Candidate } from './candidate-api';
import { CandidateTable } from './candidate-table';
import { useHintsOfOneProfile, type CandidateForm } from './use-hints-of-one-profile';

const BLANK: CandidateForm = { linkedInUrl: '', fname: '', lname: '', city: '', state: '' };
const URL_RULES = {
  required: FIELD_REQUIRED,
  validate: (url: string) => isProfileLink(url) || INVALID_PROFILE_URL,
};

export default function FetchCandidatePage(): ReactNode {
  const form = useForm({ defaultValues: BLANK });
  const [fetchCandidate] = useToolsFetchCandidateMutation();
  const lookup = useLookup<CandidateLookup, Candidate>({
    send: (request) => fetchCandidate(request).unwrap(),
    rowsIn: ({ candidates }) => candidates,
    notFound: 'Unable to find contact details for given profile',
  });

  const { request } = lookup;
  const noteSent = useHintsOfOneProfile(form);

  function submit(values: CandidateForm): void {
    const { linkedInUrl, ...hints } = values;
    noteSent(values);
    lookup.run({ linkedInUrl: parseLinkedInProfile(linkedInUrl)?.url ?? linkedInUrl, ...hints });
  }

  function reset(): void {
    noteSent(undefined);
    form.reset();
    lookup.reset();
  }

  return (
    <Page
      title="Fetch LinkedIn Candidate"
      description="Find a candidate's emails, phones and location from their profile."
      narrow
    >
      <LookupForm
        form={form}
        submitLabel="Fetch"
        isBusy={lookup.isBusy}
        onSubmit={submit}
        onReset={reset}
        isStacked
      >
        <FormText
          name="linkedInUrl"
          label="LinkedIn URL"
          required
          rules={URL_RULES}
          sx={{ gridColumn: '1 / -1' }}
        />
        <FormText name="fname" label="First Name" />
        <FormText name="lname" label="Last Name" />
        <FormText name="city" label="City" />
        <FormText name="state" label="State" />
      </LookupForm>
      <LookupNotices lookup={lookup} />
      {lookup.isBusy && <Loading />}
      {lookup.rows.map((candidate, index) => (
        <CandidateTable key={index} candidate={candidate} />
      ))}
      <LookupSuggestions lookup={lookup} first={(sentBefore) => ({ ...sentBefore, askAgain: undefined })} />
      <SourcesTried
        report={lookup.report}
        onAskAgain={() => request && lookup.retry({ ...request, askAgain: true })}
      />
      {!request && (
        <EmptyState
          icon={UserSearch}
          title="Paste a profile link"
          hint="The name and location are optional. They let sources that know no profile links find the same person."
        />
      )}
    </Page>
  );
}
