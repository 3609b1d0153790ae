import { schedulerOf } from '../../platform/database/slice-scheduler';
import { useTestServer } from '../../app/testing/test-server';
import { poolCampaignJob } from './pool-campaign-job';
import { addPeople, outcomeOf } from './testing/campaigns';

// No worker runs, so that each test decides when a job does.
const server = useTestServer({ work: false });
const work = (id, run = 1) => poolCampaignJob.run({ id, run }, server.services, new AbortController().signal);
const create = async (client, name = 'Welders') =>
  (await client.post('/api/monster', { name, keywords: 'welder' })).json().id;
const listOf = async (client, query = {}) => (await client.get('/api/monster/all', query)).json();
const newest = async (client) => (await listOf(client)).searches[0];

it('fails on an empty pool with the reason, and completes when run again', async () => {
  const rae = await server.signIn();
  const id = await create(rae);
  await work(id);
  expect(await newest(rae)).toMatchObject({
    status: 'failed',
    statusDetail: expect.stringContaining('pool is empty'),
  });

  await addPeople(server, rae, [{ fullName: 'Ana Lim', title: 'Welder' }]);
  await rae.post(`/api/campaigns/${id}/run-again`);
  expect(await newest(rae)).toMatchObject({ status: 'queued', statusDetail: null });
  expect((await rae.post(`/api/campaigns/${id}/run-again`)).statusCode).toBe(409);
  await work(id, 2);
  await work(id, 2);
  expect(await newest(rae)).toMatchObject({ id, status: 'completed', noOfResults: 1 });
});

it("stays cancelled when its job runs, and ignores an earlier run's job", async () => {
  const rae = await server.signIn();
  const id = await create(rae);
  await rae.post(`/api/campaigns/${id}/cancel`);
  await work(id);
  expect(await newest(rae)).toMatchObject({ status: 'cancelled', noOfResults: 0 });
  expect((await rae.post(`/api/campaigns/${id}/cancel`)).statusCode).toBe(409);

  await rae.post(`/api/campaigns/${id}/run-again`);
  await work(id);
  expect((await newest(rae)).status).toBe('queued');
});

it('stops searching when it is cancelled halfway', async () => {
  const rae = await server.signIn();
  const { id } = (await rae.post('/api/monster', { name: 'Welders', keywords: 'welder NEAR lim' })).json();
  const turns = schedulerOf(server.db);
  const take = turns.take.bind(turns);
  const slices = jest.spyOn(turns, 'take').mockImplementation(async (patienceMs, slice) => {
    await rae.post(`/api/campaigns/${id}/cancel`);
    return take(patienceMs, slice);
  });
  await work(id);
  expect(slices).toHaveBeenCalledTimes(1);
  slices.mockRestore();
  expect((await newest(rae)).status).toBe('cancelled');
});

it('fails when the queue gives up on it', async () => {
  const rae = await server.signIn();
  await poolCampaignJob.giveUp({ id: await create(rae), run: 1 }, server.services);
  expect(await newest(rae)).toMatchObject({
    status: 'failed',
    statusDetail: expect.stringContaining('Run it again'),
  });
});

it('stores no campaign when its job cannot be stored', async () => {
  const rae = await server.signIn();
  jest.spyOn(server.services.jobs, 'enqueue').mockRejectedValue(new Error('secret detail'));
  server.services.log.level = 'silent';
  const response = await rae.post('/api/monster', { keywords: 'welder' });
  expect(response.statusCode).toBe(500);
  expect(response.body).not.toContain('secret detail');
  expect((await listOf(rae)).total).toBe(0);
});

it('pages newest first, with the total also past the last page', async () => {
  const rae = await server.signIn();
  for (const name of ['A', 'B', 'C']) await create(rae, name);
  expect((await listOf(rae, { page: 2, limit: 2 })).searches.map(({ name }) => name)).toEqual(['A']);
  expect(await listOf(rae, { page: 9 })).toEqual({ searches: [], total: 3 });
  expect((await rae.get('/api/dice/all')).json().total).toBe(0);
});

it('is hidden from another recruiter and shown to an admin', async () => {
  const [owner, other, admin] = [await server.signIn(), await server.signIn(), await server.signIn('admin')];
  const id = await create(owner);
  const attempts = [
    await other.get('/api/contacts/', { monster_id: id }),
    await other.get('/api/contacts/download', { monster_id: id }),
    await other.post(`/api/campaigns/${id}/cancel`),
    await other.post(`/api/campaigns/${id}/run-again`),
    await other.delete(`/api/campaigns/${id}`),
  ];
  expect(attempts.map(({ statusCode }) => statusCode)).toEqual([404, 404, 404, 404, 404]);
  expect((await listOf(other)).total).toBe(0);
  expect(await newest(admin)).toMatchObject({ id, status: 'queued', ownerName: owner.user.first_name });
  expect((await admin.get('/api/search/all', { mine: true })).json()).toEqual({ searches: [], total: 0 });
  expect((await owner.get('/api/search/all', { mine: true })).json().total).toBe(1);

  await owner.delete(`/api/campaigns/${id}`);
  await work(id);
  expect((await listOf(owner)).total).toBe(0);
});

it('is taken up after a restart', async () => {
  const rae = await server.signIn();
  const id = await create(rae);
  await addPeople(server, rae, [{ fullName: 'Bo Reyl', title: 'Welder' }]);
  await server.restart();
  await server.startWorking();
  expect((await outcomeOf(rae, 'monster', id)).search.status).toBe('completed');
});
