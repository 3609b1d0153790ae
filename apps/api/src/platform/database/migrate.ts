import { Migrator, sql, type Migration } from 'kysely';
import { DatabaseError } from 'pg';
import { StartupError } from '../environment/startup-error';
import accounts from './migrations/0001-accounts';
import files from './migrations/0002-files';
import people from './migrations/0003-people';
import search from './migrations/0004-search';
import imports from './migrations/0005-imports';
import campaigns from './migrations/0006-campaigns';
import vendors from './migrations/0007-vendors';
import preferences from './migrations/0008-preferences';
import mail from './migrations/0009-mail';
import lookup from './migrations/0010-lookup';
import emailVerification from './migrations/0011-email-verification';
import bulkLeads from './migrations/0012-bulk-leads';
import linkedInAccounts from './migrations/0013-linkedin-accounts';
import linkedInCampaigns from './migrations/0014-linkedin-campaigns';
import invitations from './migrations/0015-invitations';
import jobBoards from './migrations/0016-job-boards';
import linkScraper from './migrations/0017-link-scraper';
import posters from './migrations/0018-posters';
import releases from './migrations/0019-releases';
import userManagement from './migrations/0020-user-management';
import reports from './migrations/0021-reports';
import creditHolds from './migrations/0022-credit-holds';
import rightPerson from './migrations/0023-right-person';
import lookupSuggestions from './migrations/0025-lookup-suggestions';
import erase from './migrations/0026-erase';
import linkedInSignIns from './migrations/0028-linkedin-sign-ins';
import vendorCredits from './migrations/0029-vendor-credits';
import signInChanges from './migrations/0030-sign-in-changes';
import batchOutcomes from './migrations/0031-batch-outcomes';
import personData from './migrations/0032-person-data';
import tags from './migrations/0033-tags';
import selectionBatches from './migrations/0034-selection-batches';
import jobOrders from './migrations/0035-job-orders';
import pipelines from './migrations/0036-pipelines';
import callsAndRates from './migrations/0037-calls-and-rates';
import tasks from './migrations/0038-tasks';
import clientLinks from './migrations/0039-client-links';
import placements from './migrations/0040-placements';
import mailboxes from './migrations/0041-mailboxes';
import sequences from './migrations/0042-sequences';
import searchFacets from './migrations/0044-search-facets';
import jobSuggestions from './migrations/0045-job-suggestions';
import savedSearches from './migrations/0046-saved-searches';
import universalSearches from './migrations/0047-universal-searches';
import importSheets from './migrations/0048-import-sheets';
import ocr from './migrations/0049-ocr';
import worldPlaces from './migrations/0050-world-places';
import undoImports from './migrations/0052-undo-imports';
import rereadResumes from './migrations/0053-reread-resumes';
import singleSignOn from './migrations/0054-single-sign-on';
import sessionsAndTokens from './migrations/0055-sessions-and-tokens';
import sealedPurposes from './migrations/0056-sealed-purposes';
import canaryHealth from './migrations/0057-canary-health';
import checklist from './migrations/0058-checklist';
import findScans from './migrations/0059-find-scans';
import approvedText from './migrations/0060-approved-text';
import undoAndSeal from './migrations/0061-undo-and-seal';
import type { Db } from './schema';

/** Add to the end. A released migration is never edited. */
export const SCRIPTS = {
  '0001-accounts': accounts,
  '0002-files': files,
  '0003-people': people,
  '0004-search': search,
  '0005-imports': imports,
  '0006-campaigns': campaigns,
  '0007-vendors': vendors,
  '0008-preferences': preferences,
  '0009-mail': mail,
  '0010-lookup': lookup,
  '0011-email-verification': emailVerification,
  '0012-bulk-leads': bulkLeads,
  '0013-linkedin-accounts': linkedInAccounts,
  '0014-linkedin-campaigns': linkedInCampaigns,
  '0015-invitations': invitations,
  '0016-job-boards': jobBoards,
  '0017-link-scraper': linkScraper,
  '0018-posters': posters,
  '0019-releases': releases,
  '0020-user-management': userManagement,
  '0021-reports': reports,
  '0022-credit-holds': creditHolds,
  '0023-right-person': rightPerson,
  '0025-lookup-suggestions': lookupSuggestions,
  '0026-erase': erase,
  '0028-linkedin-sign-ins': linkedInSignIns,
  '0029-vendor-credits': vendorCredits,
  '0030-sign-in-changes': signInChanges,
  '0031-batch-outcomes': batchOutcomes,
  '0032-person-data': personData,
  '0033-tags': tags,
  '0034-selection-batches': selectionBatches,
  '0035-job-orders': jobOrders,
  '0036-pipelines': pipelines,
  '0037-calls-and-rates': callsAndRates,
  '0038-tasks': tasks,
  '0039-client-links': clientLinks,
  '0040-placements': placements,
  '0041-mailboxes': mailboxes,
  '0042-sequences': sequences,
  '0044-search-facets': searchFacets,
  '0045-job-suggestions': jobSuggestions,
  '0046-saved-searches': savedSearches,
  '0047-universal-searches': universalSearches,
  '0048-import-sheets': importSheets,
  '0049-ocr': ocr,
  '0050-world-places': worldPlaces,
  '0052-undo-imports': undoImports,
  '0053-reread-resumes': rereadResumes,
  '0054-single-sign-on': singleSignOn,
  '0055-sessions-and-tokens': sessionsAndTokens,
  '0056-sealed-purposes': sealedPurposes,
  '0057-canary-health': canaryHealth,
  '0058-checklist': checklist,
  '0059-find-scans': findScans,
  '0060-approved-text': approvedText,
  '0061-undo-and-seal': undoAndSeal,
};

const DUPLICATE_TABLE = '42P07';

const toMigration = (script: string): Migration => ({
  async up(db) {
    await sql.raw(script).execute(db);
  },
});

export async function migrate(db: Db): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(SCRIPTS).map(([name, script]) => [name, toMigration(script)]),
  );
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (!error) return;
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartupError('This database was written by a newer Sourcedesk. Upgrade to open it.');
  }
  // Only the message, since the error's other fields quote the row.
  if (error instanceof DatabaseError) {
    const advice = error.code === DUPLICATE_TABLE ? ' Give Sourcedesk a database of its own.' : '';
    throw new StartupError(
      `The database could not be migrated, and its data is as it was: ${error.message}.${advice}`,
    );
  }
  throw new Error('The database could not be migrated', { cause: error });
}
