import { Autocomplete, Box, Stack, TextField } from '@mui/material';
import { INVALID_INDEED_URL, parseIndeedLink } from '@sourcedesk/contracts';
import { Form, FormButtons, FormText, Page, Section, useFormWithDraft, useIsMounted } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useToolsScrapeLinkMutation } from './link-scraper-api';
import { linkFor, valuesOf } from './link-values';
import { PreviousSamples } from './previous-samples';
import { ScrapeFailure, ScrapeProgress } from './scrape-progress';
import { SourceNotice } from './source-notice';
import { KEYWORD_SUGGESTIONS, LOCATION_SUGGESTIONS } from './suggestions';

const SUGGESTED = [
  { name: 'keywords', label: 'Keywords', options: KEYWORD_SUGGESTIONS },
  { name: 'location', label: 'Location', options: LOCATION_SUGGESTIONS },
] as const;

export default function LinkScraperPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const form = useFormWithDraft('link-scraper', valuesOf(params.get('url') ?? ''));
  const values = useWatch({ control: form.control });
  const [scrape, { isLoading, error }] = useToolsScrapeLinkMutation();
  const navigate = useNavigate();
  const isMounted = useIsMounted();

  function rebuildLink(name: 'keywords' | 'location', text: string): void {
    form.setValue(name, text);
    form.setValue('url', linkFor(form.getValues()));
    form.clearErrors('url');
  }

  function followLink(url: string): string {
    if (!parseIndeedLink(url)) return url;
    const { keywords, location } = valuesOf(url);
    form.setValue('keywords', keywords);
    form.setValue('location', location);
    return url;
  }

  async function submit(typed: { url: string }): Promise<void> {
    const url = typed.url.trim();
    // So that going back from the result finds the search still filled in.
    setParams({ url }, { replace: true });
    const result = await scrape({ url });
    if (!result.error && isMounted())
      await navigate(`/indeed/result?${new URLSearchParams({ url }).toString()}`);
  }

  return (
    <Page title="Link Scraper" description="Turn an Indeed search link into a list of people.">
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { md: 'minmax(0, 1fr) 360px' },
        }}
      >
        <Section title="Build a link, or paste one">
          <Form form={form} onSubmit={submit} noValidate>
            <Stack spacing={2}>
              <SourceNotice />
              <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2}>
                {SUGGESTED.map(({ name, label, options }) => (
                  <Autocomplete
                    key={name}
                    freeSolo
                    fullWidth
                    openOnFocus
                    forcePopupIcon
                    options={options}
                    inputValue={values[name] ?? ''}
                    onInputChange={(event: unknown, text) => event && rebuildLink(name, text)}
                    renderInput={(params) => <TextField {...params} label={label} />}
                  />
                ))}
              </Stack>
              <FormText
                name="url"
                label="Indeed URL"
                type="url"
                required
                placeholder="https://resumes.indeed.com/search?q=..."
                helperText="Filled in from the two fields above. Only its keywords, location and filters are read."
                transform={followLink}
                rules={{ validate: (url: string) => parseIndeedLink(url) !== null || INVALID_INDEED_URL }}
              />
              <ScrapeFailure error={error} />
              {isLoading && <ScrapeProgress />}
              <FormButtons submitLabel="Submit" isBusy={isLoading} />
            </Stack>
          </Form>
        </Section>
        <PreviousSamples />
      </Box>
    </Page>
  );
}
