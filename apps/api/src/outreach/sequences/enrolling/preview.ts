import type { EnrolmentPreview, FirstMailPreview, PageQuery } from '@sourcedesk/contracts';
import { offsetOf } from '../../../platform/database/paging';
import type { Services } from '../../../platform/services';
import { addSendingDays, hoursOf, nextOpening } from '../schedule/sending-hours';
import { composeText } from '../templates/compose-mail';
import { fillStep } from '../templates/fill-step';
import { exampleUnsubscribeUrl } from '../unsubscribe/links';
import { blockerOf, type Launch } from './open-launch';
import { screenPeople, type Screened } from './screen-people';

const rankOf = ({ outcome, warnings }: Screened): number =>
  ({ held: 0, skipped: 1, ready: warnings.length > 0 ? 2 : 3 })[outcome];

export async function previewLaunch(
  services: Services,
  launch: Launch,
  query: PageQuery,
): Promise<EnrolmentPreview> {
  const { sequence, mailbox, settings } = launch;
  const everyone = (await screenPeople(services.db, launch)).sort((a, b) => rankOf(a) - rankOf(b));
  const count = (outcome: Screened['outcome']): number =>
    everyone.filter((each) => each.outcome === outcome).length;
  const hours = mailbox && hoursOf(settings, mailbox, sequence);
  const waitDays = sequence.steps[0]?.waitDays ?? 0;

  const firstMail = sequence.steps.find(({ kind }) => kind === 'email');
  const letterhead = {
    signature: mailbox?.signature ?? '',
    settings,
    hasPrivacyNotice: sequence.hasPrivacyNotice,
    unsubscribeUrl: exampleUnsubscribeUrl(services.environment),
  };
  function show({
    personId,
    name,
    outcome,
    reason,
    missing,
    warnings,
    to,
    fields,
  }: Screened): FirstMailPreview {
    const filled = firstMail && outcome === 'ready' ? fillStep(firstMail, fields) : undefined;
    const mail = filled ? { subject: filled.subject, text: composeText(filled.body, letterhead) } : null;
    return { personId, name, outcome, reason, missing, warnings, to: to?.address ?? null, mail };
  }

  return {
    blocker: blockerOf(launch),
    from: mailbox?.email ?? null,
    startsAt: hours ? nextOpening(addSendingDays(new Date(), waitDays, hours), hours).toISOString() : null,
    ready: count('ready'),
    held: count('held'),
    skipped: count('skipped'),
    warned: everyone.filter(({ warnings }) => warnings.length > 0).length,
    people: everyone.slice(offsetOf(query), offsetOf(query) + query.limit).map(show),
    total: everyone.length,
  };
}
