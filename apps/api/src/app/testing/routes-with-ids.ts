import type { makeOwnedRows } from './owned-rows';

type Rows = Awaited<ReturnType<typeof makeOwnedRows>>;

interface OwnedCall {
  url: string;
  body?: object;
  /** 404 unless set. */
  refusal?: number;
}

const DAY = 'from=2026-01-01&to=2026-01-01';

/** Routes whose id names one user's row, each with a call on a real one. What deletes a row comes last. */
export const OWNED: Record<string, (rows: Rows) => OwnedCall> = {
  'GET /api/contacts/': ({ campaign }) => ({ url: `/api/contacts/?dice_id=${campaign}` }),
  'GET /api/contacts/download': ({ campaign }) => ({ url: `/api/contacts/download?dice_id=${campaign}` }),
  'GET /api/campaigns/{id}/leads': ({ campaign }) => ({ url: `/api/campaigns/${campaign}/leads` }),
  'GET /api/campaigns/{id}/person-ids': ({ campaign }) => ({ url: `/api/campaigns/${campaign}/person-ids` }),
  'POST /api/campaigns/{id}/cancel': ({ campaign }) => ({ url: `/api/campaigns/${campaign}/cancel` }),
  'POST /api/campaigns/{id}/run-again': ({ campaign }) => ({ url: `/api/campaigns/${campaign}/run-again` }),
  'GET /api/universal-searches/{id}': ({ search }) => ({ url: `/api/universal-searches/${search}` }),
  'POST /api/universal-searches/{id}/cancel': ({ search }) => ({
    url: `/api/universal-searches/${search}/cancel`,
  }),
  'POST /api/universal-searches/{id}/sources/{source}/retry': ({ search }) => ({
    url: `/api/universal-searches/${search}/sources/pool/retry`,
  }),
  'GET /api/imports/{id}': (rows) => ({ url: `/api/imports/${rows.import}` }),
  'GET /api/imports/{id}/problems': (rows) => ({ url: `/api/imports/${rows.import}/problems` }),
  'GET /api/imports/{id}/undo': (rows) => ({ url: `/api/imports/${rows.import}/undo` }),
  'POST /api/imports/{id}/undo': (rows) => ({ url: `/api/imports/${rows.import}/undo` }),
  'POST /api/mails/{id}/send': ({ mail }) => ({ url: `/api/mails/${mail}/send` }),
  'PATCH /api/mailboxes/{id}': ({ mailbox }) => ({ url: `/api/mailboxes/${mailbox}`, body: {} }),
  'POST /api/mailboxes/{id}/sync': ({ mailbox }) => ({ url: `/api/mailboxes/${mailbox}/sync` }),
  'POST /api/mailboxes/{id}/pause': ({ mailbox }) => ({ url: `/api/mailboxes/${mailbox}/pause` }),
  'POST /api/mailboxes/{id}/resume': ({ mailbox }) => ({ url: `/api/mailboxes/${mailbox}/resume` }),
  'GET /api/lookups/{id}': ({ lookup }) => ({ url: `/api/lookups/${lookup}` }),
  'GET /api/bulk-leads/{id}/people': ({ batch }) => ({ url: `/api/bulk-leads/${batch}/people` }),
  'GET /api/bulk-leads/{id}/person-ids': ({ batch }) => ({ url: `/api/bulk-leads/${batch}/person-ids` }),
  'POST /api/bulk-leads/{id}/cancel': ({ batch }) => ({ url: `/api/bulk-leads/${batch}/cancel` }),
  'POST /api/bulk-leads/{id}/resume': ({ batch }) => ({ url: `/api/bulk-leads/${batch}/resume` }),
  'POST /api/invitations/{id}/cancel': ({ invitation }) => ({ url: `/api/invitations/${invitation}/cancel` }),
  'POST /api/invitation-runs/{id}/cancel': ({ run }) => ({ url: `/api/invitation-runs/${run}/cancel` }),
  'GET /api/conversations/{id}': ({ reply }) => ({ url: `/api/conversations/${reply.threadId}` }),
  'GET /api/conversations/{id}/messages/{messageId}/attachments/{position}': ({ reply }) => ({
    url: `/api/conversations/${reply.threadId}/messages/${reply.id}/attachments/1`,
  }),
  'PATCH /api/conversations/{id}': ({ reply }) => ({
    url: `/api/conversations/${reply.threadId}`,
    body: { upTo: reply.id, isRead: true },
  }),
  'POST /api/conversations/{id}/answers': ({ reply }) => ({
    url: `/api/conversations/${reply.threadId}/answers`,
    body: { inReplyTo: reply.id, text: 'Thanks', key: 'first-answer' },
  }),
  'GET /api/saved-searches/{id}': ({ savedSearch }) => ({ url: `/api/saved-searches/${savedSearch}` }),
  'PATCH /api/saved-searches/{id}': ({ savedSearch }) => ({
    url: `/api/saved-searches/${savedSearch}`,
    body: {},
  }),
  'GET /api/saved-searches/{id}/new': ({ savedSearch }) => ({
    url: `/api/saved-searches/${savedSearch}/new`,
  }),
  'GET /api/saved-searches/{id}/person-ids': ({ savedSearch }) => ({
    url: `/api/saved-searches/${savedSearch}/person-ids`,
  }),
  'POST /api/saved-searches/{id}/seen': ({ savedSearch }) => ({
    url: `/api/saved-searches/${savedSearch}/seen`,
    body: {},
  }),
  'PUT /api/saved-searches/{id}/alert': ({ savedSearch }) => ({
    url: `/api/saved-searches/${savedSearch}/alert`,
    body: { alert: 'off' },
  }),
  'POST /download-poster/': ({ posterName }) => ({
    url: '/download-poster/',
    body: { filename: posterName },
  }),
  'POST /api/posters/{id}/post': ({ poster }) => ({
    url: `/api/posters/${poster}/post`,
    body: { caption: 'Hiring' },
  }),
  'POST /files/{filename}': ({ scraperFile, user }) => ({ url: `/files/${scraperFile}?owner=${user}` }),
  'GET /api/reports/dashboard': ({ user }) => ({
    url: `/api/reports/dashboard?${DAY}&userId=${user}`,
    refusal: 403,
  }),
  'GET /api/reports/activity': ({ user }) => ({
    url: `/api/reports/activity?${DAY}&userId=${user}`,
    refusal: 403,
  }),
  'GET /api/reports/activity/export': ({ user }) => ({
    url: `/api/reports/activity/export?${DAY}&userId=${user}`,
    refusal: 403,
  }),
  'DELETE /api/api-tokens/{id}': ({ apiToken }) => ({ url: `/api/api-tokens/${apiToken}` }),
  'DELETE /api/sessions/{id}': ({ session }) => ({ url: `/api/sessions/${session}` }),
  'DELETE /api/mailboxes/{id}': ({ mailbox }) => ({ url: `/api/mailboxes/${mailbox}` }),
  'DELETE /api/candidates/{id}/notes/{noteId}': ({ person, note }) => ({
    url: `/api/candidates/${person}/notes/${note}`,
    refusal: 403,
  }),
  'DELETE /api/candidates/{id}/calls/{callId}': ({ person, call }) => ({
    url: `/api/candidates/${person}/calls/${call}`,
    refusal: 403,
  }),
  'DELETE /api/universal-searches/{id}': ({ search }) => ({ url: `/api/universal-searches/${search}` }),
  'DELETE /api/saved-searches/{id}': ({ savedSearch }) => ({ url: `/api/saved-searches/${savedSearch}` }),
  'DELETE /api/campaigns/{id}': ({ campaign }) => ({ url: `/api/campaigns/${campaign}` }),
  'DELETE /api/bulk-leads/{id}': ({ batch }) => ({ url: `/api/bulk-leads/${batch}` }),
  'DELETE /files/{filename}': ({ scraperFile, user }) => ({ url: `/files/${scraperFile}?owner=${user}` }),
};

/** A signature stands in for the token, and only those who may see the file are given one. */
export const SIGNED = ['GET /api/files/{id}', 'GET /api/bulk-leads/{id}/result'];

/** Routes whose id names nothing that one user owns. */
export const SHARED = [
  // The talent pool is the company's.
  'GET /api/candidates/export',
  'POST /api/candidates/export',
  'POST /api/candidates/merge',
  'POST /api/bulk-leads/selection',
  'POST /api/bulk-leads/selection/plan',
  'POST /api/candidates/gone',
  'POST /api/candidates/names',
  'POST /api/candidates/badges',
  'POST /api/candidates/tags',
  'PATCH /api/candidates/tags',
  'PATCH /api/tags/{id}',
  'DELETE /api/tags/{id}',
  'GET /api/candidates/{id}/resumes',
  'GET /api/candidates/{id}',
  'PATCH /api/candidates/{id}',
  'PUT /api/candidates/{id}/do-not-contact',
  'POST /api/candidates/{id}/notes',
  'POST /api/candidates/{id}/calls',
  'GET /api/candidates/{id}/timeline',
  'GET /api/candidates/{id}/conversations',
  'GET /api/candidates/{id}/email-verdicts',
  'POST /api/lookup-suggestions/{id}/confirm',
  'POST /api/lookup-suggestions/{id}/reject',
  'POST /api/duplicates/merge',
  'POST /api/duplicates/dismiss',
  'POST /api/merges/{id}/confirm',
  'POST /api/merges/{id}/undo',
  'POST /api/invitations',
  // Jobs, clients and tasks are the company's.
  'GET /api/job-orders',
  'GET /api/job-overview',
  'POST /api/job-orders',
  'GET /api/job-orders/{id}',
  // So are pipelines.
  'GET /api/job-orders/{id}/candidates',
  'POST /api/job-orders/{id}/candidates',
  'PATCH /api/job-orders/{id}/candidates/{personId}',
  'GET /api/job-orders/{id}/board',
  'GET /api/job-orders/{id}/history',
  'GET /api/job-orders/{id}/export',
  'POST /api/job-orders/{id}/move-check',
  'POST /api/job-orders/{id}/moves',
  'POST /api/job-orders/{id}/rejections',
  'POST /api/job-orders/{id}/reopenings',
  'POST /api/job-orders/{id}/undo',
  'POST /api/job-orders/{id}/removals',
  'POST /api/candidates/jobs',
  'PATCH /api/job-orders/{id}',
  'DELETE /api/job-orders/{id}',
  'PUT /api/job-orders/{id}/contacts/{contactId}',
  'GET /api/clients/{id}',
  'PATCH /api/clients/{id}',
  'DELETE /api/clients/{id}',
  'POST /api/clients/{id}/contacts',
  'PATCH /api/client-contacts/{id}',
  'DELETE /api/client-contacts/{id}',
  'GET /api/tasks',
  'POST /api/tasks',
  'PATCH /api/tasks/{id}',
  'DELETE /api/tasks/{id}',
  // And what goes to a job's client, and comes back.
  'GET /api/job-orders/{id}/client-links',
  'POST /api/job-orders/{id}/client-links',
  'DELETE /api/client-links/{id}',
  'GET /api/job-orders/{id}/submissions',
  'PATCH /api/job-orders/{id}/submissions/{personId}',
  'GET /api/job-orders/{id}/submissions/{personId}/text',
  'GET /api/job-orders/{id}/client-preview',
  'POST /api/job-orders/{id}/client-preview/resume',
  'GET /api/job-orders/{id}/client-feedback',
  // Ids that are not the caller's to read are passed over.
  'POST /api/client-feedback/seen',
  // The id counts only among those that the link's token shows.
  'POST /api/open/review/decision',
  'POST /api/open/review/resume',
  // And a job's suggestions.
  'GET /api/job-orders/{id}/criteria',
  'PUT /api/job-orders/{id}/criteria',
  'GET /api/job-orders/{id}/suggestions',
  'GET /api/job-orders/{id}/suggestions/ids',
  'GET /api/job-orders/{id}/dismissals',
  'PUT /api/job-orders/{id}/dismissals/{personId}',
  'DELETE /api/job-orders/{id}/dismissals/{personId}',
  'GET /api/candidates/{id}/suggested-jobs',
  // The job of a saved search.
  'GET /api/saved-searches',
  'POST /api/saved-searches',
  // And placements.
  'GET /api/job-orders/{id}/placements',
  'GET /api/job-orders/{id}/candidates/{personId}/terms',
  'PUT /api/job-orders/{id}/candidates/{personId}/terms',
  'DELETE /api/erased-placements/{id}',
  // Sequences are the company's. Their own tests show that a single mail, and sending, are one user's.
  'GET /api/sequences/{id}',
  'PUT /api/sequences/{id}',
  'POST /api/sequences',
  'POST /api/sequences/preview-step',
  'POST /api/sequences/test-mail',
  'POST /api/sequences/{id}/copy',
  'POST /api/sequences/{id}/archive',
  'POST /api/sequences/{id}/preview',
  'POST /api/sequences/{id}/pause',
  'POST /api/sequences/{id}/resume',
  'POST /api/sequences/{id}/stop',
  'GET /api/sequences/{id}/person-ids',
  'GET /api/sequences/{id}/enrolments',
  'POST /api/sequences/{id}/enrolments',
  'POST /api/single-mails',
  'POST /api/single-mails/preview',
  'GET /api/candidates/{id}/enrolments',
  'POST /api/enrolments/{id}/send-now',
  'POST /api/enrolments/{id}/pause',
  'POST /api/enrolments/{id}/resume',
  'POST /api/enrolments/{id}/stop',
  'POST /api/enrolments/{id}/mark-replied',
  // The name of a board.
  'GET /api/board-sources/{board}',
  // The gateway's id, which counts only for the caller's own link or an account in their own scope.
  'POST /api/linkedin-accounts/hosted/finish',
  // One of the options of the caller's own attempt to link.
  'POST /api/linkedin-accounts/choice',
];
