import type { FastifyReply } from 'fastify';
import type { CannedReply } from '../kit/http-simulator';

export function unipileError(status: number, type: string, detail: string): CannedReply {
  return { status, body: { object: 'Error', type, status, title: detail, detail, req_id: 'req-simulated' } };
}

export const refuse = (reply: FastifyReply, { status, body }: CannedReply): FastifyReply =>
  reply.status(status).send(body);

const tooMany = (seconds: number): CannedReply => ({
  ...unipileError(429, 'api/too_many_requests', 'Too many requests.'),
  headers: { 'retry-after': String(seconds) },
});

export const FAILURES = {
  'bad-key': unipileError(401, 'api/missing_authorization', 'The API key is not valid.'),
  'no-credits': unipileError(403, 'api/inactive_subscription', 'The subscription is not active.'),
  throttled: tooMany(1),
  'gateway-limit': tooMany(3600),
  'signed-out': unipileError(401, 'provider/invalid_authorization', 'The session has ended.'),
  'unknown-account': unipileError(404, 'api/resource_not_found', 'Account not found.'),
  pushback: unipileError(429, 'provider/too_many_requests', 'LinkedIn is limiting this account.'),
  'invitation-cap': unipileError(422, 'provider/cannot_resend_yet', 'The invitation limit was reached.'),
  'linkedin-down': unipileError(500, 'provider/server_error', 'LinkedIn failed.'),
  'linkedin-timeout': unipileError(504, 'provider/timeout', 'LinkedIn did not answer.'),
  'request-timeout': unipileError(408, 'provider/timeout', 'LinkedIn did not answer.'),
  'no-seat': unipileError(
    403,
    'provider/insufficient_permissions',
    'The account has no seat for this product.',
  ),
  forbidden: unipileError(403, 'provider/insufficient_permissions', 'The account may not see this.'),
  'not-found': unipileError(404, 'provider/resource_not_found', 'Not found on LinkedIn.'),
  conflict: unipileError(409, 'provider/conflict', 'This was already done.'),
  refused: unipileError(422, 'provider/unprocessable_entity', 'LinkedIn refused this.'),
};
