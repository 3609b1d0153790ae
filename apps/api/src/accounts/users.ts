import { hash, verify } from '@node-rs/argon2';
import type { Credentials, NewUser, User } from '@sourcedesk/contracts';
import type { Db } from '../database/schema';
import { HttpError } from '../http/http-error';

export const USER_COLUMNS = ['users.id', 'users.email', 'users.firstName', 'users.role'] as const;

export function toUser({
  id,
  email,
  firstName,
  role,
}: Omit<User, 'first_name'> & { firstName: string }): User {
  return { id, email, first_name: firstName, role };
}

export async function createUser(db: Db, { email, password, first_name, role }: NewUser): Promise<User> {
  const row = await db
    .insertInto('users')
    .values({ email, passwordHash: await hash(password), firstName: first_name, role })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning(USER_COLUMNS)
    .executeTakeFirst();
  if (!row) throw new HttpError(409, `There is already a user with the email ${email}.`);
  return toUser(row);
}

export async function findUserByCredentials(
  db: Db,
  { email, password }: Credentials,
): Promise<User | undefined> {
  const row = await db
    .selectFrom('users')
    .select([...USER_COLUMNS, 'passwordHash'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (row?.passwordHash) return (await verify(row.passwordHash, password)) ? toUser(row) : undefined;
  // An unknown email takes as long as a wrong password, so that timing does not reveal who has an account.
  await hash(password);
  return undefined;
}

export async function hasUsers(db: Db): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}
