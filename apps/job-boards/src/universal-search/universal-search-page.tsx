import { useForJob } from '@sourcedesk/people-ui';
import { Page } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { EarlierSearches } from './earlier-searches';
import { SearchForm } from './search-form';

export default function UniversalSearchPage(): ReactNode {
  const { back } = useForJob();
  return (
    <Page
      title="Universal Search"
      description="One search over your talent pool and every connected source."
      back={back}
    >
      <SearchForm />
      <EarlierSearches />
    </Page>
  );
}
