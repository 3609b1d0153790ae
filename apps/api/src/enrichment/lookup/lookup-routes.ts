import {
  CandidateLookup,
  CandidateRecord,
  ContactRecord,
  ContactSearch,
  IdParams,
  LOOKUP_ID_HEADER,
  LookupReport,
  Message,
  NO_SEARCH_PARAMETER,
  PhoneMarkChange,
  type LookupFlags,
  type LookupOutcome,
} from '@sourcedesk/contracts';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { logActivity } from '../../platform/activity/activity-log';
import type { Routes } from '../../platform/http/app';
import { HttpError } from '../../platform/http/http-error';
import { wordsOf } from './corroborate';
import type { FoundContact } from './found-contacts';
import { lookUpContact, type LookupQuery } from './look-up-contact';
import { loadReport, storeReport } from './lookup-reports';
import { markPhone } from './mark-phone';
import { toCandidateRecord, toContactRecord, worthShowing } from './wire-records';

/** An empty array means that nobody who was asked had anything sure. */
const ERROR_STATUS: Partial<Record<LookupOutcome, number>> = {
  failed: 502,
  'do-not-contact': 409,
  erased: 409,
  'unchecked-scan': 409,
};

/** Text with no letter or digit would match everyone. */
const clue = (text?: string | null): string | undefined =>
  text && wordsOf(text).length > 0 ? text : undefined;

export const lookupRoutes: Routes = (app, services) => {
  const { db } = services;

  // It goes on when the browser has left, since the answer is paid for either way.
  async function answer(
    reply: FastifyReply,
    query: LookupQuery,
    flags: LookupFlags = {},
  ): Promise<FoundContact[]> {
    const userId = reply.request.user.id;
    const result = await lookUpContact(services, query, { ...flags, caller: { userId } });
    const { outcome, message, personId } = result;
    if (outcome === 'invalid') throw new HttpError(400, message);

    const contacts = worthShowing(result.contacts);
    await logActivity(db, userId, {
      task: 'Contact look-up',
      count: contacts.length,
      context: { outcome, personId },
    });
    void reply.header(LOOKUP_ID_HEADER, await storeReport(db, userId, result));
    const status = ERROR_STATUS[outcome];
    if (status) throw new HttpError(status, message);
    return contacts;
  }

  app.post(
    '/api/2.0/linkify/search-contact',
    {
      schema: {
        summary: 'Find contact details by profile link, or by name, city and employer',
        description:
          'An empty array means a miss, or only possible matches or late phones to come: the look-up ' +
          'named in the `Lookup-Id` header says which. `skipLocal` passes over the pool, `skipTwins` ' +
          'pays despite a likely twin, and `askAgain` pays for a remembered answer. 502 if a provider ' +
          'failed; 409 for Do not contact, an erased person or an unchecked scan.',
        body: ContactSearch,
        response: { 200: z.array(ContactRecord) },
      },
    },
    async ({ body: { linkedInUrl, firstName, lastName, city, currentEmployer, ...flags } }, reply) => {
      const clues = {
        firstName: clue(firstName),
        lastName: clue(lastName),
        city: clue(city),
        employer: clue(currentEmployer),
      };
      const isByName = !linkedInUrl && Object.values(clues).some(Boolean);
      if (!isByName && linkedInUrl == null) throw new HttpError(400, NO_SEARCH_PARAMETER);
      const query = isByName ? clues : { ...clues, linkedInUrl: linkedInUrl ?? '' };
      return (await answer(reply, query, flags)).map(toContactRecord);
    },
  );

  app.get(
    '/api/2.0/fetch-linkedin-candidate',
    {
      config: { writes: true },
      schema: {
        summary: 'The same look-up by profile link, in the form of a candidate',
        description: '`phone_list` is work, home, cell, so a lone mobile reads `,,+12145550100`.',
        querystring: CandidateLookup,
        response: { 200: z.array(CandidateRecord) },
      },
    },
    async ({ query: { linkedInUrl, fname, lname, city, state, ...flags } }, reply) => {
      const query = {
        linkedInUrl,
        firstName: clue(fname),
        lastName: clue(lname),
        city: clue(city),
        state: clue(state),
      };
      return (await answer(reply, query, flags)).map(toCandidateRecord);
    },
  );

  app.get(
    '/api/lookups/:id',
    {
      schema: {
        summary: `What each source said in a look-up, by the id in its ${LOOKUP_ID_HEADER} header`,
        description: 'Kept for a day. Its records and suggestions are as they are now.',
        params: IdParams,
        response: { 200: LookupReport },
      },
    },
    ({ params, user }) => loadReport(services, params.id, user),
  );

  app.post(
    '/api/lead-details/verify',
    {
      schema: {
        summary: 'Mark a phone Verified, Incorrect or Unverified',
        description:
          '`phone1_verified` is the cell, `phone2_verified` the work and `phone3_verified` the home ' +
          'number. Without `phone`, it marks the number that you were last shown in that field.',
        body: PhoneMarkChange,
        response: { 200: Message },
      },
    },
    async ({ body, user }) => {
      await markPhone(services, user.id, body);
      return { message: 'Verification status updated' };
    },
  );
};
