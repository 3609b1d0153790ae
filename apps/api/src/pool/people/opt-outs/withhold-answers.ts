import type { Routes } from '../../../platform/http/app';
import { withholderFor } from './withhold-text';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For an admin's logged look at someone who is marked Do not contact. */
    revealsContacts?: boolean;
  }
}

/**
 * Takes flagged people's details out of every JSON answer, wherever someone has typed them: in a note, a campaign's
 * name or a log entry. A new route is covered without knowing of it.
 */
export const withholdAnswers: Routes = (app, { db }) => {
  app.addHook('onSend', async (request, reply, payload) => {
    const { access, revealsContacts } = request.routeOptions.config;
    const isJson = String(reply.getHeader('content-type')).startsWith('application/json');
    if (typeof payload !== 'string' || !isJson || reply.statusCode >= 300) return payload;
    if (access === 'public' || revealsContacts) return payload;

    const answer: unknown = JSON.parse(payload);
    const withhold = await withholderFor(db, [...textsIn(answer)]);
    if (!withhold) return payload;
    return JSON.stringify(answer, (_key, value: unknown) =>
      typeof value === 'string' ? withhold(value) : value,
    );
  });
};

function textsIn(value: unknown, texts = new Set<string>()): Set<string> {
  if (typeof value === 'string') texts.add(value);
  else if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) textsIn(part, texts);
  return texts;
}
