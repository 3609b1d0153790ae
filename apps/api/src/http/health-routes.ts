import { Message } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Routes } from './app';
import { HttpError } from './http-error';

export const healthRoutes: Routes = (app, { db }) => {
  app.get(
    '/api/health',
    {
      config: { access: 'public' },
      schema: { summary: 'Answers 200 once ready', response: { 200: Message } },
    },
    async () => {
      await sql`select 1`.execute(db).catch(() => {
        throw new HttpError(503, 'The database does not answer.');
      });
      return { message: 'Ready' };
    },
  );
};
