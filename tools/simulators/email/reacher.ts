import { startHttpSimulator, type HttpSimulator } from '../kit/http-simulator';
import { truthAbout, type Truth } from './mail-world';

const SECRET = 'reacher-simulator-secret';
const BAD_SECRET = { status: 400, body: 'Invalid request header "x-reacher-secret"' };

const VERDICTS: Record<Truth, string> = {
  exists: 'safe',
  missing: 'invalid',
  disabled: 'invalid',
  'bad-syntax': 'invalid',
  'no-domain': 'invalid',
  'no-answer': 'unknown',
  full: 'risky',
  'catch-all': 'risky',
  disposable: 'risky',
  role: 'risky',
};

export function startReacher(): Promise<HttpSimulator> {
  return startHttpSimulator({
    settings: (url) => ({ REACHER_API_KEY: SECRET, REACHER_BASE_URL: url, REACHER_RATE_LIMIT: '600000' }),
    failures: {
      'bad-key': BAD_SECRET,
      throttled: { status: 429, body: { error: 'Rate limit exceeded, please wait 0.05s' } },
    },
    routes(app) {
      app.post<{ Body: { to_email?: string } }>('/v1/check_email', ({ headers, body }, reply) => {
        if (headers['x-reacher-secret'] !== SECRET) return reply.status(400).send(BAD_SECRET.body);
        if (!body.to_email) return reply.status(400).send({ error: 'to_email field is required.' });
        return resultFor(body.to_email);
      });
    },
  });
}

function resultFor(input: string): object {
  const truth = truthAbout(input);
  const smtp = {
    can_connect_smtp: true,
    has_full_inbox: truth === 'full',
    is_catch_all: truth === 'catch-all',
    is_deliverable: VERDICTS[truth] !== 'invalid',
    is_disabled: truth === 'disabled',
  };
  return {
    input,
    is_reachable: VERDICTS[truth],
    misc: { is_disposable: truth === 'disposable', is_role_account: truth === 'role', is_b2c: false },
    mx: { accepts_mail: truth !== 'no-domain', records: truth === 'no-domain' ? [] : ['mx.example.com.'] },
    smtp: truth === 'no-answer' ? { error: { type: 'Timeout', message: { secs: 45, nanos: 0 } } } : smtp,
    syntax: { is_valid_syntax: truth !== 'bad-syntax', suggestion: null },
  };
}
