import { startUnipile } from '@sourcedesk/tools/simulators/linkedin/unipile';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { useTestServer } from '../testing/test-server';
import { linkAccount } from './testing/link-account';

const unipile = useSimulator(startUnipile);
const server = useTestServer({ simulators: [unipile], work: false });

it('links an account with its seats, and disconnects it', async () => {
  const rae = await server.signIn();
  await linkAccount(server, rae, { seats: ['recruiter'] });
  expect((await rae.get('/api/linkedin-accounts/details')).json()).toMatchObject({
    is_active: true,
    has_recruiter: true,
  });
  await rae.post('/api/linkedin-accounts/disconnect');
  expect(unipile.accounts()).toEqual([]);
});
