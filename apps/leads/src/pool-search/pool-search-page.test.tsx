import { failWith, fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { screen, waitFor } from '@testing-library/react';
import PoolSearchPage from './pool-search-page';

const SEARCH = 'GET /api/candidates';
const ana = { id: 1, name: 'Ana Lim', title: 'C++ Developer', skills: [], emails: [], phoneNumbers: [] };

function open(at, answers = {}) {
  const server = fakeServer({
    'GET /api/talent-pool': { people: 60, samplePeople: 0 },
    'GET /api/imports': { imports: [], total: 0 },
    [SEARCH]: { candidates: [ana], total: 60 },
    'POST /api/match/synonyms': { offers: [] },
    ...answers,
  });
  return { ...server, ...renderPage(<PoolSearchPage />, { at }) };
}

it('searches by the address, and asks again when Search is pressed with nothing changed', async () => {
  const { user, callsTo } = open('/?q=C%2B%2B');
  expect((await screen.findByText('C++', { selector: 'mark' })).parentElement).toHaveTextContent(
    'C++ Developer',
  );
  const entries = history.length;
  await user.click(screen.getByRole('button', { name: 'Search' }));
  await waitFor(() => expect(callsTo(SEARCH).map(({ query }) => query.q)).toEqual(['C++', 'C++']));
  expect(history.length).toBe(entries);
});

it('says that results may be incomplete while people are indexed again', async () => {
  open('/', { [SEARCH]: { candidates: [ana], total: 1, indexedPercent: 0 } });
  expect(await screen.findByText(/being indexed again: 0% done/)).toBeVisible();
});

it('counts facets after the page, selects within them, and adds a synonym only on a click', async () => {
  let answer;
  const server = fakeServer({
    'GET /api/talent-pool': { people: 60, samplePeople: 0 },
    'GET /api/imports': { imports: [], total: 0 },
    [SEARCH]: () => (answer ? { candidates: [ana], total: 1 } : new Promise((resolve) => (answer = resolve))),
    'GET /api/candidates/facets': {
      facets: { place: [{ value: 'US-TX', label: 'Texas', count: 1 }] },
      none: {},
      hasMore: [],
    },
    'GET /api/candidates/ids': { ids: [1] },
    'POST /api/candidates/gone': { gone: [] },
    'POST /api/match/synonyms': { offers: [{ term: 'k8s', synonym: 'Kubernetes', q: 'k8s OR Kubernetes' }] },
  });
  const features = ['talent-pool', 'facets', 'matching'];
  const { user } = renderPage(<PoolSearchPage />, { at: '/?q=k8s&notPlace=US-TX', features });
  const synonym = await screen.findByText('Kubernetes');
  expect(server.callsTo('GET /api/candidates/facets')).toEqual([]);
  answer({ candidates: [ana], total: 1 });
  await screen.findByText('Location: not Texas');
  await user.click(screen.getByText('Select all 1'));
  await screen.findByText('1 selected');
  expect(server.callsTo('GET /api/candidates/ids')[0].query).toEqual({ q: 'k8s', notPlace: 'US-TX' });
  await user.click(synonym);
  await waitFor(() =>
    expect(server.callsTo(SEARCH).map(({ query }) => query.q)).toEqual(['k8s', 'k8s OR Kubernetes']),
  );
  sessionStorage.clear();
});

it('counts a facet when it is unfolded, and calls off the count that this replaces', async () => {
  const askedIn = ({ url }) => new URL(url).searchParams.getAll('only');
  const counts = () =>
    fetch.mock.calls.map(([request]) => request).filter(({ url }) => url.includes('/facets'));
  fakeServer({
    'GET /api/talent-pool': { people: 60, samplePeople: 0 },
    'GET /api/imports': { imports: [], total: 0 },
    [SEARCH]: { candidates: [ana], total: 60 },
    'GET /api/candidates/facets': () =>
      askedIn(counts().at(-1)).includes('tag')
        ? {
            facets: { title: [], skill: [], place: [], tag: [{ value: 'Hot', count: 7 }] },
            none: {},
            hasMore: [],
          }
        : new Promise(() => undefined),
  });
  const { user } = renderPage(<PoolSearchPage />, { at: '/', features: ['talent-pool', 'facets'] });
  await screen.findByRole('link', { name: 'Ana Lim' });
  expect(counts()).toEqual([]);
  await user.click(screen.getByText('Filters'));
  await user.click(await screen.findByText('Has tag'));
  await screen.findByText('Hot');
  await user.click(screen.getByText('Skill'));
  expect(counts().map((request) => [askedIn(request), request.signal.aborted])).toEqual([
    [['title', 'skill', 'place'], true],
    [['title', 'skill', 'place', 'tag'], false],
  ]);
});

it('keeps Next usable while a page loads', async () => {
  const { user } = open('/', {
    [SEARCH]: ({ query }) =>
      query.page === '1' ? { candidates: [ana], total: 60 } : new Promise(() => undefined),
  });
  await screen.findByText('Page 1 of 3');
  await user.click(screen.getByRole('button', { name: 'Next' }));
  await screen.findByText('Loading...');
  expect(screen.getByRole('button', { name: 'Next' })).toBeEnabled();
});

it('calls off a slow search when another replaces it', async () => {
  const { user } = open('/?q=slow', {
    [SEARCH]: ({ query }) =>
      query.q === 'slow' ? new Promise(() => undefined) : { candidates: [ana], total: 1 },
  });
  await user.type(await screen.findByLabelText('Keywords or Boolean string'), 'er{enter}');
  await screen.findByRole('link', { name: 'Ana Lim' });
  const searches = fetch.mock.calls.map(([request]) => request).filter(({ url }) => url.includes('q=slow'));
  expect(searches.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(screen.queryByRole('alert')).toBeNull();
});

it('shows a refused search as its reason, and not as nobody matching', async () => {
  open('/?location=Xyzzy', { [SEARCH]: failWith(400, { message: 'Unknown place' }) });
  expect(await screen.findByRole('alert')).toHaveTextContent('Unknown place');
  expect(screen.queryByText('Nobody matches')).toBeNull();
});

it('fills by itself when a running import ends', async () => {
  let status = 'processing';
  open('/', {
    'GET /api/talent-pool': () => ({ people: status === 'completed' ? 1 : 0, samplePeople: 0 }),
    'GET /api/imports': () => ({ imports: [{ id: 1, name: 'fair.csv', status, progress: 0 }], total: 1 }),
  });
  await screen.findByText(/Importing fair\.csv/);
  await screen.findByText('Your talent pool is empty');
  status = 'completed';
  expect(await screen.findByRole('link', { name: 'Ana Lim' })).toBeVisible();
});

it('drops erased people from a selection, and counts merged ones once, under the record that remains', async () => {
  sessionStorage.setItem('selection:pool', '[2, 3, 4, 5]');
  const gone = [
    { id: 2, mergedInto: null },
    { id: 3, mergedInto: 1 },
    { id: 4, mergedInto: 5 },
  ];
  open('/', {
    'POST /api/candidates/gone': ({ body }) => ({ gone: gone.filter(({ id }) => body.ids.includes(id)) }),
  });
  expect(await screen.findByText('2 selected')).toBeVisible();
  expect(await screen.findByLabelText('Select Ana Lim')).toBeChecked();
});
