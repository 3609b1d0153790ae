import type { FastifyRequest } from 'fastify';
import { fictionalPerson, fictionalPersonAt } from '../kit/fictional-people';
import { FAILURES, refuse, unipileError } from './errors';
import type { Gateway, GatewayPart } from './gateway';
import { memberIdOf, personWithId } from './people-rows';

/** People are the numbers of fictional people, the sender too. */
export interface ReceivedInvitation {
  from: number;
  to: number;
  message?: string;
}

export interface InvitationControls {
  /** Every invitation that reached LinkedIn, also one that it refused as a repeat. */
  invitations(): ReceivedInvitation[];
  /** How many of those each person got, from anyone. */
  timesInvited(): Record<number, number>;
  /** Makes them a connection, which also accepts a pending invitation. */
  connect(from: number, to: number): void;
  /** As if sent on LinkedIn's own site. It is not counted. */
  inviteByHand(from: number, to: number): void;
  withdraw(from: number, to: number): void;
}

interface Tie {
  from: number;
  to: number;
  /** A pending invitation turns into a connection then. */
  connectedAt: number;
}

const NOTE_LIMIT = 200;
/** Every third person accepts by themselves, so that the demo has something to notice. */
const ACCEPTS_AFTER_MS = 10 * 60_000;

function userOf(number: number): object {
  const { name, slug, profileUrl, title } = fictionalPerson(number);
  return {
    id: memberIdOf(number),
    display_name: name,
    public_identifier: slug,
    profile_url: profileUrl,
    description: title,
  };
}

export function invitations(gateway: Gateway): GatewayPart<InvitationControls> {
  let received: ReceivedInvitation[] = [];
  /** Newest first. */
  let ties: Tie[] = [];

  const isConnected = (tie?: Tie): boolean => tie !== undefined && tie.connectedAt <= Date.now();
  const tieOf = (from: number, to: number): Tie | undefined =>
    ties.find((tie) => tie.from === from && tie.to === to);
  const untie = (from: number, to: number): void =>
    void (ties = ties.filter((tie) => tie.from !== from || tie.to !== to));
  function tie(from: number, to: number, connectedAt: number): void {
    untie(from, to);
    ties.unshift({ from, to, connectedAt });
  }

  function pageOf(request: FastifyRequest, object: string, connected: boolean): object {
    const { member } = gateway.accountOf(request);
    const { cursor = '0', limit = '20' } = request.query as Partial<Record<string, string>>;
    const all = ties.filter((each) => each.from === member && isConnected(each) === connected);
    const end = Number(cursor) + Number(limit);
    return {
      data: all
        .slice(Number(cursor), end)
        .map(({ to }) => ({ object, id: `${object}-${to}`, user: userOf(to) })),
      ...(end < all.length && { next_cursor: String(end) }),
    };
  }

  return {
    routes(app) {
      app.get('/:acc/users/me/relation-requests', (request) => pageOf(request, 'RelationRequest', false));
      app.get('/:acc/users/me/relations', (request) => pageOf(request, 'Relation', true));

      app.get('/:acc/users/:id', (request, reply) => {
        const { member } = gateway.accountOf(request);
        const { id } = request.params as { id: string };
        const person = id === 'me' ? fictionalPerson(member) : (personWithId(id) ?? fictionalPersonAt(id));
        if (!person) return refuse(reply, FAILURES['not-found']);
        const distance = isConnected(tieOf(member, person.number)) ? 'FIRST_DEGREE' : 'SECOND_DEGREE';
        return {
          object: 'UserProfile',
          ...userOf(person.number),
          first_name: person.firstName,
          last_name: person.lastName,
          specifics: { network_distance: person.number === member ? 'SELF' : distance },
        };
      });

      app.post('/:acc/users/me/relation-requests', (request, reply) => {
        const { member: from } = gateway.accountOf(request);
        const { user_id: id, message } = request.body as { user_id: string; message?: string };
        const to = personWithId(id)?.number;
        if (to === undefined || id !== memberIdOf(to) || (message?.length ?? 0) > NOTE_LIMIT) {
          return refuse(
            reply,
            unipileError(400, 'provider/invalid_parameters', 'Check user_id and message.'),
          );
        }
        received.push({ from, to, message });
        const existing = tieOf(from, to);
        if (existing) return refuse(reply, FAILURES[isConnected(existing) ? 'refused' : 'conflict']);
        tie(from, to, to % 3 === 0 ? Date.now() + ACCEPTS_AFTER_MS : Infinity);
        return reply
          .status(201)
          .send({ object: 'RelationRequest', id: `RelationRequest-${to}`, type: 'sent' });
      });
    },
    controls: {
      invitations: () => received,
      timesInvited() {
        const times: Record<number, number> = {};
        for (const { to } of received) times[to] = (times[to] ?? 0) + 1;
        return times;
      },
      connect: (from, to) => tie(from, to, 0),
      inviteByHand: (from, to) => tie(from, to, Infinity),
      withdraw: untie,
    },
    reset() {
      received = [];
      ties = [];
    },
  };
}
