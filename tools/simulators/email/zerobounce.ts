import { startHttpSimulator, type HttpSimulator } from '../kit/http-simulator';
import { truthAbout, type Truth } from './mail-world';

const KEY = 'zerobounce-simulator-key';
const REFUSAL = { status: 200, body: { error: 'Invalid API Key or your account ran out of credits' } };

const ANSWERS: Record<Truth, [status: string, subStatus: string]> = {
  exists: ['valid', ''],
  missing: ['invalid', 'mailbox_not_found'],
  disabled: ['invalid', 'mailbox_not_found'],
  full: ['invalid', 'mailbox_quota_exceeded'],
  'bad-syntax': ['invalid', 'failed_syntax_check'],
  'no-domain': ['invalid', 'no_dns_entries'],
  'no-answer': ['unknown', 'greylisted'],
  'catch-all': ['catch-all', ''],
  disposable: ['do_not_mail', 'disposable'],
  role: ['do_not_mail', 'role_based'],
};

interface Call {
  Querystring: { api_key?: string; email?: string };
}

export function startZeroBounce(): Promise<HttpSimulator> {
  return startHttpSimulator({
    settings: (url) => ({
      ZEROBOUNCE_API_KEY: KEY,
      ZEROBOUNCE_BASE_URL: url,
      ZEROBOUNCE_RATE_LIMIT: '600000',
    }),
    failures: { 'bad-key': REFUSAL, 'no-credits': REFUSAL, firewall: { status: 403, body: 'Access denied' } },
    routes(app) {
      app.get<Call>('/v2/getcredits', ({ query }) => ({ Credits: query.api_key === KEY ? '2500' : '-1' }));
      app.get<Call>('/v2/validate', ({ query: { api_key: key, email } }, reply) => {
        if (!email) return reply.status(400).send('Missing parameter: email');
        if (key !== KEY) return REFUSAL.body;
        const truth = truthAbout(email);
        const [status, subStatus] = email.startsWith('spamtrap@') ? ['spamtrap', ''] : ANSWERS[truth];
        return {
          address: email,
          status,
          sub_status: subStatus,
          free_email: false,
          did_you_mean: email.endsWith('.con') ? email.replace(/n$/, 'm') : null,
          mx_found: String(truth !== 'no-domain'),
          mx_record: truth === 'no-domain' ? null : 'mx.example.com',
        };
      });
    },
  });
}
