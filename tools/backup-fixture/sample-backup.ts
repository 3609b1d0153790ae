import { join } from 'node:path';
import { ROOT } from '../build/paths';

/** A backup in each released format is kept for good, to prove that later versions still open it. */
export const SAMPLE_BACKUP = {
  path: join(ROOT, 'tools/fixtures/format-1.backup'),
  secretKey: 'the key of the sample backup',
  admin: { email: 'admin@example.com', password: 'the sample password' },
};
