/** What our server offers beyond the base calls. The front end hides a feature that is not listed. */
export const FEATURES = [
  'setup',
  'logout',
  'talent-pool',
  'campaign-actions',
  'integrations',
  'lookup-report',
  'batch-actions',
  'linkedin-linking',
  'linkedin-search-plan',
  'invitations',
  'board-sources',
  'poster-publishing',
  'scraper-extras',
  'reports',
  'report-mail',
  'releases',
  'users',
] as const;
export type Feature = (typeof FEATURES)[number];

export type ServiceName = 'api' | 'contact' | 'scraper' | 'poster';

export interface ServiceAddress {
  /** Empty for the shell's own origin. */
  url: string;
  /** Sends the token to a service on another origin than the API's, and lets its 401 end the session. */
  sendToken?: boolean;
}

/** The body of `GET /config.json`. Every part may be left out. */
export interface RuntimeConfig {
  services?: Partial<Record<ServiceName, ServiceAddress>>;
  features?: Feature[];
  /** The dashboard that Log Report embeds, on a server without the reports feature. */
  reportEmbedUrl?: string;
  /** A line to show above every page. */
  banner?: string;
}
