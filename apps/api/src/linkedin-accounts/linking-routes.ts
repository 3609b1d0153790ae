import { CheckpointCode, CookieLink, LINK_PATH, LinkOutcome } from '@sourcedesk/contracts';
import type { Routes } from '../http/app';
import { linkWithCookies, submitCode } from './cookie-sign-in';
import { connectionStatusOf } from './describe-account';
import { findTicketUser } from './link-attempts';

const response = { 200: LinkOutcome };

export const linkingRoutes: Routes = (app, services) => {
  const { db } = services;

  async function outcomeFor(userId: number): Promise<LinkOutcome> {
    const status = await connectionStatusOf(db, userId);
    const message = status.needs_code
      ? 'LinkedIn asks for a verification code. Enter it in Sourcedesk.'
      : 'Your LinkedIn account is linked.';
    return { ...status, message };
  }

  app.post(
    LINK_PATH,
    {
      config: { findTicketUser: (ticket) => findTicketUser(db, ticket) },
      schema: { summary: "Link with the user's own LinkedIn cookies", body: CookieLink, response },
    },
    async ({ user, body }) => {
      await linkWithCookies(services, user.id, body);
      return outcomeFor(user.id);
    },
  );

  app.post(
    '/api/linkedin-accounts/checkpoint',
    { schema: { summary: "Answer LinkedIn's request for a code", body: CheckpointCode, response } },
    async ({ user, body }) => {
      await submitCode(services, user.id, body.code);
      return outcomeFor(user.id);
    },
  );
};
