import type { OriginalRelease } from '@sourcedesk/contracts';

declare module '../../../platform/database/schema' {
  interface Tables {
    /** How an admin's last "not the erased person" went. Only the stored text decides who gets the file. */
    resumeReleases: { fileId: string; state: OriginalRelease['state'] };
  }
}
