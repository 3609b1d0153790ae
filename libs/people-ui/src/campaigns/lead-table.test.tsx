import { FillingsContext } from '@sourcedesk/auth';
import { fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen } from '@testing-library/react';
import { LeadTable } from './lead-table';

const ADD = {
  key: 'add',
  slot: 'people.action',
  label: 'Add',
  render: ({ jobOrderId }) => `Job ${jobOrderId}`,
};

it('gives its actions the job that the campaign was begun from', async () => {
  fakeServer({ 'POST /api/candidates/gone': { gone: [] } });
  const data = { total: 1 };
  const { user } = renderPage(
    <FillingsContext value={[ADD]}>
      <LeadTable
        label="Leads"
        campaignId={12}
        columns={[]}
        leads={[{ id: 1, name: 'Ana Lim' }]}
        paging={{ page: 1 }}
        query={{ data, currentData: data }}
        newSearchPath="/new"
      />
    </FillingsContext>,
    { at: '/?forJob=7' },
  );
  await user.click(screen.getByLabelText('Select Ana Lim'));
  await user.click(screen.getByRole('button', { name: 'Add' }));
  expect(screen.getByText('Job 7')).toBeVisible();
});
