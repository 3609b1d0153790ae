import { randomUUID } from 'node:crypto';
import { FAILURES, refuse, unipileError } from './errors';
import { accountBody, type Gateway, type GatewayPart, type SimulatedAccount } from './gateway';
import { EXPIRED_COOKIE, FIRST_MEMBER, readTestCookie, RIGHT_CODE, type Seat } from './test-sign-in';

export interface SignIn {
  member: number;
  seats: Seat[];
  /** The products that were asked for. */
  products?: string[];
  /** The account to renew. */
  accountId?: string;
}

interface Intent {
  credentials: { access_token: string; premium_access_token?: string };
  config?: { products?: string[] };
  account_id?: string;
}

export function completeSignIn(gateway: Gateway, signIn: SignIn): SimulatedAccount {
  const { member, products = [], accountId = '' } = signIn;
  const seats = signIn.seats.filter((seat) => products.includes(seat));
  const renewed = gateway.find(accountId);
  return renewed?.member === member
    ? Object.assign(renewed, { seats, status: 'running' })
    : gateway.create(member, seats);
}

export function cookieSignIn(gateway: Gateway): GatewayPart {
  const checkpoints = new Map<string, SignIn>();
  return {
    routes(app) {
      app.post<{ Body: Intent }>('/auth/intent', ({ body }, reply) => {
        const { credentials, config, account_id: accountId } = body;
        if (accountId && !gateway.find(accountId)) return refuse(reply, FAILURES['unknown-account']);
        if (credentials.access_token === EXPIRED_COOKIE) return refuse(reply, FAILURES['signed-out']);
        const { checkpoint, ...member } = readTestCookie(credentials.access_token) ?? {
          member: FIRST_MEMBER,
          seats: credentials.premium_access_token ? ['recruiter'] : [],
        };
        const signIn = { ...member, products: config?.products, accountId };
        if (!checkpoint) return accountBody(completeSignIn(gateway, signIn));
        const intentId = randomUUID();
        checkpoints.set(intentId, signIn);
        return { object: 'AuthenticationCheckpoint', intent_id: intentId, checkpoint: { type: checkpoint } };
      });

      app.post<{ Body: { intent_id: string; code: string } }>('/auth/checkpoint', ({ body }, reply) => {
        const signIn = checkpoints.get(body.intent_id);
        if (!signIn || body.code !== RIGHT_CODE)
          return refuse(reply, unipileError(400, 'provider/invalid_parameters', 'The code is not valid.'));
        checkpoints.delete(body.intent_id);
        return accountBody(completeSignIn(gateway, signIn));
      });
    },
    controls: {},
    reset: () => checkpoints.clear(),
  };
}
