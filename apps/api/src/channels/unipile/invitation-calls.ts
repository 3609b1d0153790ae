import { normaliseName } from '@sourcedesk/contracts';
import type * as Sdk from '@unipile/sdk';
import { z } from 'zod';
import { NO_CACHE } from './no-cache';
import { Person, type FoundPerson } from './people-rows';
import type { BodyOf, FieldsOf, QueryOf } from './sdk-types';
import type { ThroughAccount } from './through-account';

export type Profile = FoundPerson & { firstName: string | null };

const REQUESTS = '/users/me/relation-requests';
const PAGE_SIZE = 100;
const MOST_PAGES = 60;
const NEWEST_CONNECTIONS = 100;

const ProfileReply = z
  .looseObject({
    first_name: z.string().optional().catch(undefined),
    last_name: z.string().optional().catch(undefined),
  } satisfies FieldsOf<Sdk.GetUserProfileResponse>)
  .transform((profile, context): Profile => {
    const person = Person.safeParse(profile).data;
    if (!person) {
      context.addIssue({ code: 'custom', path: ['id'] });
      return z.NEVER;
    }
    const name = normaliseName({
      fullName: person.name ?? undefined,
      firstName: profile.first_name,
      lastName: profile.last_name,
    });
    return { ...person, name: name?.name ?? null, firstName: name?.firstName ?? null };
  });

/** An invitation need not name anyone, as when it went to an email address. */
const Page = z.object({
  data: z.array(
    z.object({
      id: z.string().optional(),
      user: Person.nullish(),
      created_at: z.string().nullish().catch(null),
    }),
  ),
  total_count: z.number().nullish(),
  next_cursor: z.string().nullish(),
} satisfies FieldsOf<Sdk.GetRelationRequestsListResponse>);

type PageQuery = QueryOf<Sdk.GetUserRelationsData> | QueryOf<Sdk.GetRelationRequestsListData>;

/** `isWhole` is false if the end of the list was not reached. */
interface Listing {
  people: FoundPerson[];
  isWhole: boolean;
}

/** Takes a slug or an id from any of LinkedIn's products. */
export function getProfile({ client }: ThroughAccount, id: string): Promise<Profile> {
  const path = `/users/${encodeURIComponent(id)}`;
  return client.call({ path, headers: NO_CACHE, schema: ProfileReply, repeatable: true });
}

/** Never `repeatable`: the gateway has no idempotency key. */
export async function invite(
  { client }: ThroughAccount,
  memberId: string,
  message: string | undefined,
  beforeSend: () => Promise<void>,
): Promise<void> {
  await client.call({
    path: REQUESTS,
    json: { user_id: memberId, message } satisfies BodyOf<Sdk.CreateRelationRequestData>,
    schema: z.object({ id: z.string() }),
    beforeSend,
  });
}

export function listPendingInvitations(through: ThroughAccount): Promise<Listing> {
  return readList(through, REQUESTS, { type: 'sent' }, () => false);
}

/** At least the newest hundred, and all that are dated `since` or later. */
export async function listNewestConnections(through: ThroughAccount, since?: Date): Promise<FoundPerson[]> {
  const isEnough = (count: number, oldest: number): boolean =>
    count >= NEWEST_CONNECTIONS && !(since && oldest >= since.getTime());
  return (await readList(through, '/users/me/relations', {}, isEnough)).people;
}

/** Follows a cursor where there is one, and otherwise an offset. A short page is no sign of the end. */
async function readList(
  { client }: ThroughAccount,
  path: string,
  filter: PageQuery,
  isEnough: (count: number, lastCreatedAt: number) => boolean,
): Promise<Listing> {
  const people: FoundPerson[] = [];
  const seen = new Set<string | undefined>();
  let offset = 0;
  let cursor: string | undefined;
  for (let page = 0; page < MOST_PAGES; page++) {
    const query: PageQuery = {
      ...filter,
      limit: PAGE_SIZE,
      ...(cursor ? { cursor } : offset > 0 && { offset }),
    };
    const { data, total_count, next_cursor } = await client.call({
      path,
      query,
      headers: NO_CACHE,
      schema: Page,
      repeatable: true,
    });
    const ids = data.map(({ id, user }) => user?.id ?? id);
    if (data.length > 0 && ids.every((id) => seen.has(id))) break;
    for (const id of ids) seen.add(id);
    people.push(...data.flatMap(({ user }) => user ?? []));
    offset += data.length;
    const isLast = cursor !== undefined || data.length === 0 || offset >= (total_count ?? Infinity);
    if (!next_cursor && isLast) return { people, isWhole: true };
    if (isEnough(offset, Date.parse(data.at(-1)?.created_at ?? ''))) break;
    cursor = next_cursor ?? undefined;
  }
  return { people, isWhole: false };
}
