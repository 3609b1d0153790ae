// Runs before `npm start`, whose only output should be the address. An unchanged app comes from Nx's cache.
import { spawnSync } from 'node:child_process';

console.log('Building Sourcedesk...');
const { status, stdout, stderr } = spawnSync('npm run build', { shell: true, encoding: 'utf8' });
if (status !== 0) {
  console.error(stdout, stderr);
  process.exit(1);
}
