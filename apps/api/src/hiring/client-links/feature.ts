import type { Feature } from '../../platform/feature';
import { agencyRoutes } from './agency';
import { detachedResumes, struckLines } from './carry-overs';
import { feedbackEvents } from './feedback';
import { feedbackMailJob } from './feedback-mail';
import { linkRoutes } from './link-routes';
import { revokedLinks, revokeLinksOf, revokeOnNewClient } from './links';
import { clientLinkPersonData } from './person-data';
import { reviewRoutes } from './review-routes';
import { keepSeenMoves } from './seen-moves';
import { submissionRoutes } from './submission-routes';

export const clientLinks: Feature = {
  routes: [agencyRoutes, linkRoutes, submissionRoutes, reviewRoutes],
  jobs: [feedbackMailJob],
  personData: clientLinkPersonData,
  timeline: [feedbackEvents],
  carryOvers: [revokedLinks, struckLines, detachedResumes],
  onDeactivate: (trx, _services, userId) => revokeLinksOf(trx, userId),
  // Clients would lose their links whenever a recruiter changed a password.
  async onSignInReset(trx, { userId, isByAdmin }) {
    if (isByAdmin) await revokeLinksOf(trx, userId);
  },
  onStageChange: keepSeenMoves,
  onJobOrderEdit: revokeOnNewClient,
};
