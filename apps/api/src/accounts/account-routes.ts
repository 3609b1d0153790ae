import { Credentials, FirstAdmin, Message, NewUser, SetupState, SignedIn, User } from '@sourcedesk/contracts';
import type { Routes } from '../http/app';
import { HttpError } from '../http/http-error';
import { tokenOf } from './access';
import { createFirstAdminFromLink } from './first-admin';
import { endSession, openSession } from './sessions';
import { createUser, findUserByCredentials, hasUsers } from './users';

export const accountRoutes: Routes = (app, services) => {
  const { db } = services;
  const open = { access: 'public' } as const;

  async function signIn({ id, first_name, role }: User): Promise<SignedIn> {
    return { token: await openSession(db, id), message: 'Logged in successfully', first_name, role };
  }

  app.post(
    '/api/open/login',
    { config: open, schema: { summary: 'Sign in', body: Credentials, response: { 200: SignedIn } } },
    async (request) => {
      const user = await findUserByCredentials(db, request.body);
      if (!user) throw new HttpError(401, 'The email or password is not right.');
      return signIn(user);
    },
  );

  app.post(
    '/api/logout',
    { schema: { summary: 'End this session', response: { 200: Message } } },
    async (request) => {
      await endSession(db, tokenOf(request));
      return { message: 'Signed out' };
    },
  );

  app.get(
    '/api/open/setup',
    {
      config: open,
      schema: { summary: 'Whether the first admin is still to be created', response: { 200: SetupState } },
    },
    async () => ({ required: !(await hasUsers(db)) }),
  );

  app.post(
    '/api/open/setup',
    {
      config: open,
      schema: {
        summary: 'Create the first admin and sign in',
        body: FirstAdmin,
        response: { 200: SignedIn },
      },
    },
    async (request) => signIn(await createFirstAdminFromLink(services, request.body)),
  );

  app.post(
    '/api/users',
    {
      config: { access: 'admin' },
      schema: { summary: 'Add a user', body: NewUser, response: { 201: User } },
    },
    async (request, reply) => reply.status(201).send(await createUser(db, request.body)),
  );
};
