import {
  LINK_PATH,
  LINK_TICKET_COOKIE,
  LINKEDIN_FEED_URL,
  type CookieLink,
  type Message,
} from '@sourcedesk/contracts';

export interface Outcome {
  ok: boolean;
  message: string;
}

const NO_TICKET = 'In Sourcedesk, open LinkedIn Account and click Connect. Then click Link here.';
const NOT_SIGNED_IN = 'Sign in to LinkedIn in this browser, then click Link again.';
const UNREACHABLE = 'Sourcedesk cannot be reached. Check your connection and try again.';

async function readCookie(url: string, name: string): Promise<string | undefined> {
  return (await chrome.cookies.get({ url, name }))?.value;
}

/** The only code that reads LinkedIn's cookies. It keeps nothing. */
export async function linkAccount(server: string): Promise<Outcome> {
  const linkUrl = server + LINK_PATH;
  const ticket = await readCookie(linkUrl, LINK_TICKET_COOKIE);
  if (!ticket) return { ok: false, message: NO_TICKET };
  const liAt = await readCookie(LINKEDIN_FEED_URL, 'li_at');
  if (!liAt) return { ok: false, message: NOT_SIGNED_IN };
  const liA = await readCookie(LINKEDIN_FEED_URL, 'li_a');

  const response = await fetch(linkUrl, {
    method: 'POST',
    headers: { authorization: `Bearer ${ticket}`, 'content-type': 'application/json' },
    body: JSON.stringify({ liAt, liA, userAgent: navigator.userAgent } satisfies CookieLink),
    // A redirect would send the cookies on to wherever it points.
    redirect: 'error',
    // The popup closes as soon as the user clicks elsewhere.
    keepalive: true,
  }).catch(() => undefined);
  if (!response) return { ok: false, message: UNREACHABLE };
  if (response.status === 401) return { ok: false, message: NO_TICKET };

  const { message } = (await response.json().catch(() => ({}))) as Partial<Message>;
  return message
    ? { ok: response.ok, message }
    : { ok: false, message: `Sourcedesk's answer could not be read (status ${response.status}).` };
}
