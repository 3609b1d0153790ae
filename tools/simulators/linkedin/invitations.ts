import type * as Sdk from '@unipile/sdk';
import type { FastifyRequest } from 'fastify';
import { fictionalPerson, fictionalPersonAt } from '../kit/fictional-people';
import { FAILURES, read, Refusal, unipileError } from './errors';
import type { Gateway, GatewayPart } from './gateway';
import { memberIdOf, personWithId, userOf } from './people-rows';
import { Nothing, PageQuery, RelationRequest, RelationRequestsQuery } from './requests';

/** People are the numbers of fictional people, the sender too. */
interface ReceivedInvitation {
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
  /** Their pending invitations are listed without a `user`. */
  leaveUnnamed(to: number): void;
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

/** A `limit` is only a ceiling. */
const LONGEST_PAGE = 40;

function requestOf({ from, to }: Tie, member: number): Sdk.CreateRelationRequestResponse {
  const id = `request-${from}-${to}`;
  return { object: 'RelationRequest', id, type: from === member ? 'sent' : 'received' };
}

export function invitations(gateway: Gateway): GatewayPart<InvitationControls> {
  let received: ReceivedInvitation[] = [];
  /** Newest first. */
  let ties: Tie[] = [];
  const unnamed = new Set<number>();

  const isConnected = (tie?: Tie): boolean => tie !== undefined && tie.connectedAt <= Date.now();
  const tieOf = (from: number, to: number): Tie | undefined =>
    ties.find((tie) => tie.from === from && tie.to === to);
  const untie = (from: number, to: number): void =>
    void (ties = ties.filter((tie) => tie.from !== from || tie.to !== to));
  function tie(from: number, to: number, connectedAt: number): void {
    untie(from, to);
    ties.unshift({ from, to, connectedAt });
  }

  function pageOf(request: FastifyRequest, connected: boolean, start = 0, limit = 20): Tie[] {
    const { member } = gateway.accountOf(request);
    return ties
      .filter((each) => each.from === member && isConnected(each) === connected)
      .slice(start, start + Math.min(limit, LONGEST_PAGE));
  }

  return {
    routes(app) {
      app.get('/:acc/users/me/relation-requests', (request): Sdk.GetRelationRequestsListResponse => {
        const { offset, limit } = read(RelationRequestsQuery, request.query);
        return {
          data: pageOf(request, false, offset, limit).map((each) => ({
            ...requestOf(each, each.from),
            user: unnamed.has(each.to) ? undefined : userOf({ number: each.to }),
          })),
        };
      });

      app.get('/:acc/users/me/relations', (request): Sdk.GetUserRelationsResponse => {
        const { cursor = '0', limit } = read(PageQuery, request.query);
        const page = pageOf(request, true, Number(cursor), limit);
        const end = Number(cursor) + page.length;
        return {
          data: page.map(({ to, connectedAt }) => ({
            object: 'UserRelation',
            id: `relation-${to}`,
            created_at: new Date(connectedAt).toISOString(),
            user: userOf({ number: to, distance: 'FIRST_DEGREE' }),
          })),
          ...(pageOf(request, true, end).length > 0 && { next_cursor: String(end) }),
        };
      });

      app.get<{ Params: { id: string } }>('/:acc/users/:id', (request): Sdk.GetUserProfileResponse => {
        read(Nothing, request.query);
        const { member } = gateway.accountOf(request);
        const { id } = request.params;
        const person = id === 'me' ? fictionalPerson(member) : (personWithId(id) ?? fictionalPersonAt(id));
        if (!person) throw new Refusal(FAILURES['not-found']);
        const between = tieOf(member, person.number) ?? tieOf(person.number, member);
        const distance = isConnected(between) ? 'FIRST_DEGREE' : 'SECOND_DEGREE';
        return {
          ...userOf({ number: person.number }),
          object: 'UserProfile',
          provider: 'linkedin',
          is_blocked: false,
          first_name: person.firstName,
          last_name: person.lastName,
          specifics: {
            network_distance: person.number === member ? 'SELF' : distance,
            ...(between &&
              !isConnected(between) && {
                relation_request: requestOf(between, member),
                relation_request_status: 'PENDING',
              }),
          },
        };
      });

      app.post('/:acc/users/me/relation-requests', (request, reply) => {
        const { member: from } = gateway.accountOf(request);
        const { user_id: id, message } = read(RelationRequest, request.body);
        const to = personWithId(id)?.number;
        if (to === undefined || id !== memberIdOf(to) || (message?.length ?? 0) > NOTE_LIMIT)
          throw new Refusal(unipileError(400, 'provider/invalid_parameters', 'Check user_id and message.'));
        received.push({ from, to, message });
        const existing = tieOf(from, to);
        if (existing) throw new Refusal(FAILURES[isConnected(existing) ? 'refused' : 'conflict']);
        tie(from, to, to % 3 === 0 ? Date.now() + ACCEPTS_AFTER_MS : Infinity);
        return reply.status(201).send(requestOf({ from, to, connectedAt: Infinity }, from));
      });
    },
    controls: {
      invitations: () => received,
      timesInvited() {
        const times: Record<number, number> = {};
        for (const { to } of received) times[to] = (times[to] ?? 0) + 1;
        return times;
      },
      connect: (from, to) => tie(from, to, Date.now()),
      inviteByHand: (from, to) => tie(from, to, Infinity),
      withdraw: untie,
      leaveUnnamed: (to) => void unnamed.add(to),
    },
    reset() {
      received = [];
      ties = [];
      unnamed.clear();
    },
  };
}
