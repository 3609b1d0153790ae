import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { fictionalPerson } from '../kit/fictional-people';
import type { Seat } from './test-sign-in';

export interface SimulatedAccount {
  id: string;
  /** The number of a fictional person. Unlike `id`, it outlasts a disconnect. */
  member: number;
  seats: Seat[];
  status: string;
  createdAt: Date;
  isRemoved?: boolean;
}

/** One area of the gateway. Its routes follow `/v2`; those under `/:acc` run only for a working account. */
export interface GatewayPart<Controls extends object = object> {
  routes(app: FastifyInstance): void;
  controls: Controls;
  reset?(): void;
}

const SEAT_LETTERS: Record<Seat, string> = { recruiter: 'r', sales_navigator: 's' };
const SEATS = Object.keys(SEAT_LETTERS) as Seat[];

/** The accounts. An id describes its account, so a link outlasts a reset and a restart of the demo. */
export class Gateway {
  private readonly accounts = new Map<string, SimulatedAccount>();

  create(member: number, seats: Seat[]): SimulatedAccount {
    const letters = seats.map((seat) => SEAT_LETTERS[seat]).join('');
    const id = `acc_${member}_${letters}_${randomBytes(6).toString('hex')}`;
    const account = { id, member, seats, status: 'running', createdAt: new Date() };
    this.accounts.set(id, account);
    return account;
  }

  find(id: string): SimulatedAccount | undefined {
    const [, member, letters = ''] = /^acc_(\d+)_([rs]*)_\w+$/.exec(id) ?? [];
    if (member && !this.accounts.has(id)) {
      const seats = SEATS.filter((seat) => letters.includes(SEAT_LETTERS[seat]));
      this.accounts.set(id, { id, member: Number(member), seats, status: 'running', createdAt: new Date(0) });
    }
    const account = this.accounts.get(id);
    return account?.isRemoved ? undefined : account;
  }

  /** The account of a route under `/:acc`. */
  accountOf(request: FastifyRequest): SimulatedAccount {
    const account = this.find((request.params as { acc: string }).acc);
    if (!account) throw new Error('This route is not under /:acc');
    return account;
  }

  all(): SimulatedAccount[] {
    return [...this.accounts.values()].filter(({ isRemoved }) => !isRemoved);
  }

  reset(): void {
    this.accounts.clear();
  }
}

export function accountBody({ id, member, seats, status, createdAt }: SimulatedAccount): object {
  return {
    object: 'Account',
    id,
    provider: 'linkedin',
    user_id: `ACoAAmember${member}`,
    name: fictionalPerson(member).name,
    is_locked: false,
    status,
    created_at: createdAt.toISOString(),
    metadata: {
      products_connection_status: Object.fromEntries(['classic', ...seats].map((name) => [name, status])),
    },
  };
}
