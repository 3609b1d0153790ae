import {
  DoNotContact,
  Erasure,
  IdParams,
  Message,
  NewNote,
  Note,
  NoteParams,
  PersonDetails,
  PersonEdit,
  ResumeTexts,
} from '@sourcedesk/contracts';
import { logActivity } from '../../platform/activity/activity-log';
import type { Routes } from '../../platform/http/app';
import { asAttachment } from '../../platform/http/attachment';
import { collectPersonData } from './collect-person-data';
import { editPerson } from './edit-person';
import { erasePerson } from './erasing/erase-person';
import { loadPersonDetails } from './load-person-details';
import { loadResumeTexts } from './load-resume-texts';
import { presentIds } from './merging/present-ids';
import { addNote, deleteNote } from './notes';
import { setDoNotContact } from './opt-outs/change-opt-out';

export const personRoutes: Routes = (app, services) => {
  const { db } = services;
  const adminOnly = { access: 'admin' } as const;
  const revealing = { ...adminOnly, revealsContacts: true };
  /** An old link, or a page left open, may name a record that has been merged into another. */
  const presentId = async ({ id }: { id: number }): Promise<number> => (await presentIds(db, [id]))[0] ?? id;

  app.get(
    '/api/candidates/:id',
    {
      schema: {
        summary: 'Everything known about one person',
        description: 'The id of a merged record gives the person whom it joined.',
        params: IdParams,
        response: { 200: PersonDetails },
      },
    },
    async ({ params, user }) => loadPersonDetails(services, await presentId(params), user),
  );

  app.get(
    '/api/candidates/:id/resumes',
    {
      schema: { summary: "The text of a person's resumes", params: IdParams, response: { 200: ResumeTexts } },
    },
    async ({ params }) => loadResumeTexts(db, await presentId(params)),
  );

  app.patch(
    '/api/candidates/:id',
    {
      schema: {
        summary: 'Edit a person',
        params: IdParams,
        body: PersonEdit,
        response: { 200: PersonDetails },
      },
    },
    async ({ params, body, user }) => {
      const id = await presentId(params);
      await editPerson(services, id, user.id, body);
      return loadPersonDetails(services, id, user);
    },
  );

  app.put(
    '/api/candidates/:id/do-not-contact',
    {
      schema: {
        summary: 'Set or clear Do not contact',
        description: 'Clearing is for an admin, or for whoever has just set it.',
        params: IdParams,
        body: DoNotContact,
        response: { 200: Message },
      },
    },
    async ({ params, body, user }) => ({
      message: await setDoNotContact(db, await presentId(params), user, body.doNotContact),
    }),
  );

  app.post(
    '/api/candidates/:id/reveal',
    {
      config: revealing,
      schema: {
        summary: 'Show a person with the details that Do not contact withholds, and log that',
        params: IdParams,
        response: { 200: PersonDetails },
      },
    },
    async ({ params, user }) => {
      const details = await loadPersonDetails(services, await presentId(params), user, { reveal: true });
      await logActivity(db, user.id, {
        task: 'Revealed withheld details',
        count: 1,
        context: { personId: details.id },
      });
      return details;
    },
  );

  app.post(
    '/api/candidates/:id/notes',
    {
      schema: { summary: 'Add a note on a person', params: IdParams, body: NewNote, response: { 201: Note } },
    },
    async ({ params, body, user }, reply) =>
      reply.status(201).send(await addNote(db, await presentId(params), user, body.text)),
  );

  app.delete(
    '/api/candidates/:id/notes/:noteId',
    { schema: { summary: 'Delete a note', params: NoteParams, response: { 200: Message } } },
    async ({ params, user }) => {
      await deleteNote(db, params.id, params.noteId, user);
      await logActivity(db, user.id, { task: 'Note deleted', count: 1, context: { personId: params.id } });
      return { message: 'Note deleted' };
    },
  );

  app.get(
    '/api/candidates/:id/data',
    {
      config: revealing,
      schema: { summary: 'Download all that is held on a person, as JSON', params: IdParams },
    },
    async ({ params, user }, reply) => {
      const data = await collectPersonData(services, params.id, user);
      await logActivity(db, user.id, {
        task: "Download person's data",
        count: 1,
        context: { personId: params.id },
      });
      return asAttachment(reply, `person_${params.id}.json`, 'application/json').send(
        JSON.stringify(data, null, 2),
      );
    },
  );

  app.delete(
    '/api/candidates/:id',
    {
      config: adminOnly,
      schema: {
        summary: 'Erase a person and block their return',
        params: IdParams,
        response: { 200: Erasure },
      },
    },
    async ({ params, user }) => {
      const keptOriginals = await erasePerson(services, params.id, user.id);
      return { message: 'The person was erased. No import can add them again.', keptOriginals };
    },
  );
};
