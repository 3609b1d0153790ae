/** The shell's page that the hosted sign-in returns to. */
export const HOSTED_RETURN_PATH = '/linkedin-account/return';

/** Where the plugin sends the cookies, and the only path that its ticket is good for. */
export const LINK_PATH = '/api/linkedin-accounts/link';

/** Connect leaves a ticket in this cookie, which tells the plugin whose account it is linking. */
export const LINK_TICKET_COOKIE = 'sourcedesk_link_ticket';

export const PLUGIN_FILE_NAME = 'sourcedesk-plugin.zip';

export const LINKEDIN_FEED_URL = 'https://www.linkedin.com/feed/';

/** A LinkedIn session never crosses a network unencrypted. */
export function canCarryCookies(origin: string): boolean {
  return /^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?$)/.test(origin);
}
