import { BadgeSlot, PeopleActions, PersonSections, RowBadges } from '@sourcedesk/people-ui';
import { onAPhone } from '@sourcedesk/tools/testing/pages/on-a-phone';
import { RECRUITER, renderPage } from '@sourcedesk/tools/testing/pages/render-page';
import { fakeServer } from '@sourcedesk/tools/testing/fake-server';
import { screen, waitFor, within } from '@testing-library/react';
import { lazy, useEffect, useState } from 'react';
import { FillingsProvider } from './fillings-provider';
import { loadPage, PageLoadError } from './load-page';

// The platform tests cover real scripts; here a module can be broken at will.
jest.mock('./load-page', () => ({
  loadPage: jest.fn(),
  loadedPage: () => undefined,
  PageLoadError: class extends Error {},
}));

/** Each filling is `label: [load, what else it declares]`. */
function open(slot, fillings, host, options = {}) {
  const server = fakeServer({
    'POST /api/release-errors': {},
    'POST /api/candidates/badges': ({ body }) =>
      body.ids.includes(3) ? { failed: ['Job'] } : { tags: [{ id: 2, tags: ['tag'] }], failed: [] },
  });
  loadPage.mockReset().mockImplementation(async (_remote, expose) => fillings[expose.slice(2)][0]());
  const slots = Object.entries(fillings).map(([label, [, declared]], order) => ({
    slot,
    label,
    order,
    access: 'signed-in',
    expose: `./${label}`,
    ...declared,
  }));
  const remotes = [
    { name: 'older', version: '1' },
    { name: 'hiring', version: '2', slots },
  ];
  const view = renderPage(<FillingsProvider remotes={remotes}>{host}</FillingsProvider>, options);
  return {
    ...view,
    server,
    reports: () => server.callsTo('POST /api/release-errors').map(({ body }) => body),
  };
}

const never = () => new Promise(() => undefined);
const unreachable = () => Promise.reject(new PageLoadError('No answer'));
function Throwing() {
  throw new Error('Bad render');
}

describe('people.action', () => {
  const Dialog = ({ personIds, onClose, onDone }) => (
    <>
      <button onClick={onDone}>Do {personIds.join()}</button>
      <button onClick={onClose}>Cancel</button>
    </>
  );

  it.each([
    ['recruiter', [], ['First', 'Plain']],
    ['admin', ['jobs'], ['First', 'Plain', 'Admin', 'Jobs']],
  ])('offers a %s on a server with %j its buttons in order, and loads nothing', (role, features, labels) => {
    const fillings = {
      Plain: [never],
      Admin: [never, { access: 'admin' }],
      Jobs: [never, { feature: 'jobs' }],
      Section: [never, { slot: 'person.section' }],
      First: [never, { order: -1 }],
    };
    open('people.action', fillings, <PeopleActions personIds={[1]} />, {
      user: { ...RECRUITER, role },
      features,
    });
    expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(labels);
    expect(loadPage).not.toHaveBeenCalled();
  });

  it.each([
    [[1], ['Call', 'More']],
    [[1, 2], ['Actions']],
  ])('on a phone offers %j the buttons %j', async (personIds, labels) => {
    const fillings = { Tag: [never], Export: [never], Call: [never, { slot: 'person.action' }] };
    await onAPhone(() => open('people.action', fillings, <PeopleActions personIds={personIds} />));
    expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(labels);
  });

  it('opens one beside another that hangs, and tells the host only when it is done', async () => {
    const onDone = jest.fn();
    const { user } = open(
      'people.action',
      { Slow: [never], Add: [() => Dialog] },
      <PeopleActions personIds={[4, 9]} onDone={onDone} />,
    );
    await user.click(screen.getByText('Slow'));
    expect(screen.getByText('Slow')).toHaveAttribute('aria-disabled', 'true');
    await user.click(screen.getByText('Add'));
    await user.click(await screen.findByText('Cancel'));
    expect(onDone).not.toHaveBeenCalled();
    await user.click(screen.getByText('Add'));
    await user.click(await screen.findByText('Do 4,9'));
    expect(onDone).toHaveBeenCalledTimes(1);
    expect(screen.queryByText('Cancel')).toBeNull();
  });

  it('names a failure, reports it, and opens on Retry', async () => {
    jest.spyOn(console, 'error').mockImplementation();
    const load = jest.fn(() => Dialog).mockImplementationOnce(unreachable);
    const { user, reports } = open('people.action', { Add: [load] }, <PeopleActions personIds={[4]} />);
    await user.click(screen.getByText('Add'));
    expect(await screen.findByRole('dialog', { name: 'Add could not be loaded' })).toHaveTextContent(
      'No answer',
    );
    await user.click(screen.getByText('Retry'));
    expect(await screen.findByText('Do 4')).toBeVisible();
    expect(reports()).toEqual([{ app: 'hiring', version: '2', kind: 'load', page: 'people.action "Add"' }]);
  });
});

it('keeps a section that throws, hangs or suspends to itself', async () => {
  jest.spyOn(console, 'error').mockImplementation();
  const Suspended = lazy(never);
  const fillings = {
    Broken: [() => Throwing],
    Slow: [never],
    Waiting: [() => () => <Suspended />],
    Jobs: [
      () =>
        ({ personId }) =>
          `Jobs of ${personId}`,
    ],
  };
  const { reports } = open('person.section', fillings, <PersonSections personId={7} />);
  expect(await screen.findByText('Jobs of 7')).toBeVisible();
  expect(within(screen.getByText('Broken').closest('section')).getByRole('alert')).toHaveTextContent(
    'Bad render',
  );
  for (const label of ['Slow', 'Waiting'])
    expect(screen.getByText(label).closest('section')).toHaveTextContent('Loading...');
  await waitFor(() => expect(reports()).toMatchObject([{ kind: 'render', page: 'person.section "Broken"' }]));
});

describe('person.badge', () => {
  function List() {
    const [ids, setIds] = useState([1, 2]);
    return (
      <BadgeSlot personIds={[...ids]}>
        {ids.map((id) => (
          <li key={id}>
            Person {id}:<RowBadges personId={id} />
          </li>
        ))}
        <button onClick={() => setIds([...ids])}>Refresh</button>
        <button onClick={() => setIds([2, 3])}>Next</button>
      </BadgeSlot>
    );
  }
  const rows = () => screen.getAllByRole('listitem').map(({ textContent }) => textContent);

  it('asks once for a page of rows, and tells once of a filling that fails', async () => {
    jest.spyOn(console, 'error').mockImplementation();
    const ask = jest.fn();
    function Jobs({ personIds, inRow }) {
      useEffect(() => void ask(personIds), [personIds]);
      return [...personIds, 99].map((id) => inRow(id, ` job ${id}`));
    }
    const fillings = {
      Jobs: [() => Jobs],
      Slow: [never],
      Mail: [
        () =>
          ({ personIds, inRow }) =>
            personIds.map((id) => inRow(id, <Throwing />)),
      ],
      Tags: [
        () =>
          ({ badges, inRow }) =>
            badges.tags?.map(({ id, tags }) => inRow(id, ` ${tags[0]}`)),
        { order: -1 },
      ],
    };
    const { user, server, reports } = open('person.badge', fillings, <List />);
    expect(await screen.findByRole('alert')).toHaveTextContent('The Mail badges are missing. Bad render');
    await waitFor(() => expect(rows()).toEqual(['Person 1: job 1', 'Person 2: tag job 2']));
    await user.click(screen.getByText('Refresh'));
    await user.click(screen.getByText('Next'));
    expect(await screen.findByText('The Job badges are missing.')).toBeVisible();
    expect(rows()).toEqual(['Person 2: job 2', 'Person 3: job 3']);
    expect(server.callsTo('POST /api/candidates/badges')).toHaveLength(2);
    expect(ask.mock.calls).toEqual([[[1, 2]], [[2, 3]]]);
    expect(reports()).toHaveLength(1);
  });

  it('loads nothing on a server with no talent pool', () => {
    open('person.badge', { Jobs: [never] }, <List />, { features: [] });
    expect(loadPage).not.toHaveBeenCalled();
  });
});
