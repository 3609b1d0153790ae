import { blacklist } from 'mailchecker';

const ROLES = new Set(
  `abuse accounting accounts admin administrator billing careers compliance contact contactus customercare
  customerservice donotreply enquiries enquiry feedback finance hello help helpdesk hiring hostmaster hr info
  inquiries jobs legal mailerdaemon marketing media newsletter noreply notifications office orders payroll
  postmaster press privacy reception recruiting recruitment resumes root sales security service support talent
  team webmaster`.split(/\s+/),
);

/** A mailbox that belongs to a function, not to a person. */
export const isRoleMailbox = (mailbox: string): boolean => ROLES.has(mailbox.replace(/\+.*|[._-]/g, ''));

export function isDisposableDomain(domain: string): boolean {
  const labels = domain.split('.');
  return labels.some((_, index) => blacklist().has(labels.slice(index).join('.')));
}
