import { STAGE_CATEGORIES } from '@sourcedesk/contracts';
import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { onAPhone } from '@sourcedesk/tools/testing/pages/on-a-phone';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen, waitFor, within } from '@testing-library/react';
import AddToJobDialog from './people/add-to-job-dialog';
import PipelineTab from './pipeline-tab';

const stages = STAGE_CATEGORIES.map((key) => ({ key, name: key, category: key, isRetired: false }));
const card = (personId, name) => ({
  personId,
  name,
  stage: 'shortlisted',
  movedAt: '2026-01-05T10:00:00.000Z',
  doNotContact: false,
  rejection: null,
});
const MOVES = 'POST /api/job-orders/7/moves';

function openBoard(answers, { status = 'open', candidates = [card(1, 'Ana Lim')] } = {}) {
  const server = fakeServer({ 'GET /api/job-orders/7/board': { stages, candidates }, ...answers });
  const { user } = renderPage(<PipelineTab job={{ id: 7, title: 'Welder', client: 'Acme', status }} />);
  async function moveAnaTo(stage) {
    await user.click(await screen.findByLabelText('Move Ana Lim'));
    await user.click(screen.getByRole('menuitem', { name: stage }));
  }
  return { server, user, moveAnaTo };
}
const column = (name) => within(screen.getByRole('region', { name }));

describe('the board', () => {
  it('sends the stage that it showed, and undoes from the toast', async () => {
    const { server, user, moveAnaTo } = openBoard({
      [MOVES]: { changed: 1, eventIds: [41], skipped: [] },
      'POST /api/job-orders/7/undo': { changed: 1, eventIds: [], skipped: [] },
    });
    await moveAnaTo('screened');
    await user.click(await screen.findByText('Undo'));
    expect(await screen.findByText('Undone')).toBeVisible();
    expect(server.calls.flatMap(({ body }) => body ?? [])).toEqual([
      { stage: 'screened', people: [{ personId: 1, from: 'shortlisted' }] },
      { eventIds: [41] },
    ]);
  });

  it('says who moved the card first', async () => {
    const reason = 'Priya has since moved them to Offer.';
    const skipped = [{ personId: 1, name: 'Ana Lim', reason }];
    await openBoard({ [MOVES]: { changed: 0, eventIds: [], skipped } }).moveAnaTo('screened');
    expect(await screen.findByText(reason)).toBeVisible();
    expect(screen.queryByText('Undo')).toBeNull();
  });

  it('shows a move at once, and takes it back when it fails', async () => {
    let refuse;
    const answer = new Promise((resolve) => (refuse = () => resolve(failWith(409, { message: 'No.' })())));
    await openBoard({ [MOVES]: () => answer }).moveAnaTo('screened');
    expect(await column('screened').findByText('Ana Lim')).toBeVisible();
    refuse();
    expect(await screen.findByText('No.')).toBeVisible();
    expect(await column('shortlisted').findByText('Ana Lim')).toBeVisible();
  });

  it('fetches the board again only after the last of two quick moves', async () => {
    const answers = [];
    const { server, user, moveAnaTo } = openBoard(
      { [MOVES]: () => new Promise((resolve) => answers.push(resolve)) },
      { candidates: [card(1, 'Ana Lim'), card(2, 'Bo Chen')] },
    );
    const boards = () => server.callsTo('GET /api/job-orders/7/board');
    await moveAnaTo('screened');
    await user.click(await screen.findByLabelText('Move Bo Chen'));
    await user.click(screen.getByRole('menuitem', { name: 'screened' }));
    await waitFor(() => expect(answers).toHaveLength(2));

    answers[0]({ changed: 1, eventIds: [41], skipped: [] });
    await screen.findByText('Undo');
    expect(boards()).toHaveLength(1);
    answers[1]({ changed: 1, eventIds: [42], skipped: [] });
    await waitFor(() => expect(boards()).toHaveLength(2));
  });

  it('asks before sending someone to the client of a job on hold', async () => {
    const { server, moveAnaTo } = openBoard(
      { 'POST /api/job-orders/7/move-check': { warnings: [] } },
      { status: 'on-hold' },
    );
    await moveAnaTo('interview');
    expect(await screen.findByText('This job is on hold.')).toBeVisible();
    expect(server.callsTo(MOVES)).toEqual([]);
  });

  it('offers nothing that the server would refuse for someone who is placed', async () => {
    const { user } = openBoard({}, { candidates: [{ ...card(1, 'Ana Lim'), stage: 'placed' }] });
    await user.click(await screen.findByLabelText('Move Ana Lim'));
    for (const name of ['Reject...', 'Take out of job...'])
      expect(screen.getByRole('menuitem', { name })).toHaveAttribute('aria-disabled', 'true');
  });

  describe('with empty first columns', () => {
    const candidates = [{ ...card(1, 'Ana Lim'), stage: stages[2].key }];
    // jsdom lays nothing out, and cannot scroll.
    beforeEach(() => {
      Element.prototype.scrollTo = jest.fn();
      jest.spyOn(HTMLElement.prototype, 'offsetLeft', 'get').mockImplementation(function () {
        return 20 + 100 * [...this.parentElement.children].indexOf(this);
      });
    });
    afterEach(() => {
      delete Element.prototype.scrollTo;
      jest.restoreAllMocks();
    });

    it('opens on the first people on a phone, and stays there when they move', () =>
      onAPhone(async () => {
        await openBoard({ [MOVES]: () => new Promise(() => {}) }, { candidates }).moveAnaTo('screened');
        await column('screened').findByText('Ana Lim');
        expect(Element.prototype.scrollTo.mock.calls).toEqual([[200, 0]]);
      }));

    it('opens at its start on a wider screen', async () => {
      openBoard({}, { candidates });
      await screen.findByText('Ana Lim');
      expect(Element.prototype.scrollTo).not.toHaveBeenCalled();
    });
  });

  it('draws the top of a long column, and filters and selects all of it', async () => {
    const candidates = Array.from({ length: 1000 }, (_, at) =>
      card(at + 1, at === 999 ? 'Zoë Quill' : `Person ${at}`),
    );
    const { user } = openBoard({}, { candidates });
    await user.click(await screen.findByLabelText('Select everyone in shortlisted'));
    expect(screen.getByText('1,000 selected')).toBeVisible();
    expect(screen.getByText('Show more (980)')).toBeVisible();
    await user.type(screen.getByLabelText('Filter people'), 'zoe');
    expect(screen.getByText('Zoë Quill')).toBeVisible();
    await user.paste('x');
    expect(screen.getByText('Nobody matches')).toBeVisible();
  });
});

describe('Add to job', () => {
  const welder = { id: 7, title: 'Welder', client: 'Acme', status: 'open' };
  function open(outcome) {
    const onDone = jest.fn();
    const server = fakeServer({
      'GET /api/job-orders': {
        jobOrders: [welder, { ...welder, id: 8, title: 'Fitter', status: 'closed' }],
        total: 2,
      },
      'GET /api/recent-job-orders': { jobOrders: [welder] },
      'POST /api/job-orders/7/candidates': { added: 1, addedIds: [2], warnings: [], ...outcome },
    });
    return {
      server,
      onDone,
      ...renderPage(<AddToJobDialog personIds={[1, 2]} onDone={onDone} onClose={() => {}} />),
    };
  }

  it('takes one click, and offers no closed job', async () => {
    const { server, user, onDone } = open({ skipped: [] });
    const recent = within(await screen.findByRole('group', { name: 'Recent' }));
    expect(screen.queryByText('Fitter')).toBeNull();
    await user.click(recent.getByText('Welder'));
    await waitFor(() => expect(onDone).toHaveBeenCalled());
    expect(server.callsTo('POST /api/job-orders/7/candidates')[0].body).toEqual({ personIds: [1, 2] });
  });

  it('stays open to say whom it skipped', async () => {
    const { user, onDone } = open({
      skipped: [{ personId: 1, name: 'Ana Lim', reason: 'Already in this job, in Offer.' }],
    });
    await user.click(await screen.findByText('Welder'));
    expect(await screen.findByRole('dialog', { name: 'Added 1 person to Welder' })).toHaveTextContent(
      'Ana LimAlready in this job, in Offer.',
    );
    expect(onDone).not.toHaveBeenCalled();
  });
});
