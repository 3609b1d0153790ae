import { useTestServer } from '../../../app/testing/test-server';
import { changePool } from './lock-pool';

const server = useTestServer({ work: false });
// The embedded database has one connection, which the lock's holder has.
const onPostgres = process.env.TEST_POSTGRES_URL ? it : it.skip;

onPostgres('answers readers while more changes wait for the lock than there are connections', async () => {
  const rae = await server.signIn();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const changes = Array.from({ length: 30 }, (_, number) =>
    changePool(server.db, () => held.then(() => number)),
  );
  const { statusCode } = await rae.get('/api/candidates');
  release();
  expect(statusCode).toBe(200);
  expect(await Promise.all(changes)).toEqual([...Array(30).keys()]);
});
