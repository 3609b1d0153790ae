import { FAILURES, refuse } from './errors';
import { accountBody, type Gateway, type GatewayPart, type SimulatedAccount } from './gateway';
import type { Seat } from './test-sign-in';

/** Without an id, a change applies to every account that was linked or used since the last reset. */
export interface AccountControls {
  accounts(): SimulatedAccount[];
  /** LinkedIn signs it out. Its calls answer 401 until it is linked again. */
  dropAccount(id?: string): void;
  /** Someone deletes it in the gateway's dashboard. */
  removeAccount(id?: string): void;
  setAccountStatus(status: string, id?: string): void;
  setSeats(seats: Seat[], id?: string): void;
}

export function accounts(gateway: Gateway): GatewayPart<AccountControls> {
  function change(changes: Partial<SimulatedAccount>, id?: string): void {
    for (const account of id ? [gateway.find(id) ?? {}] : gateway.all()) Object.assign(account, changes);
  }

  return {
    routes(app) {
      app.get('/accounts/', () => ({ data: gateway.all().map(accountBody) }));
      app.route<{ Params: { id: string } }>({
        method: ['GET', 'DELETE'],
        url: '/accounts/:id',
        handler({ method, params }, reply) {
          const account = gateway.find(params.id);
          if (!account) return refuse(reply, FAILURES['unknown-account']);
          if (method === 'GET') return accountBody(account);
          account.isRemoved = true;
          return { object: 'AccountDeleted' };
        },
      });
    },
    controls: {
      accounts: () => gateway.all(),
      dropAccount: (id) => change({ status: 'disconnected' }, id),
      removeAccount: (id) => change({ isRemoved: true }, id),
      setAccountStatus: (status, id) => change({ status }, id),
      setSeats: (seats, id) => change({ seats }, id),
    },
  };
}
