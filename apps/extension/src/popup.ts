import { linkAccount, type Outcome } from './link-account';

const NOT_PAIRED =
  'This copy is not paired with a server. Download the plugin from LinkedIn Account in Sourcedesk.';
const NO_ACCESS =
  "The browser refused access to the cookies. Allow the plugin's site access in its details page.";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const button = element('link');

function show({ ok, message }: Outcome): void {
  Object.assign(element('outcome'), { textContent: message, className: ok ? '' : 'failed' });
}

async function link(server: string): Promise<void> {
  if (button.ariaDisabled) return;
  button.ariaDisabled = 'true';
  show({ ok: true, message: 'Linking...' });
  show(await linkAccount(server).catch(() => ({ ok: false, message: NO_ACCESS })));
  button.ariaDisabled = null;
}

// The server writes its own address into the manifest of each download.
const homepage = chrome.runtime.getManifest().homepage_url;
if (homepage) {
  const { origin, host } = new URL(homepage);
  Object.assign(element('server'), { href: origin, textContent: host });
  button.addEventListener('click', () => void link(origin));
} else {
  button.hidden = true;
  show({ ok: false, message: NOT_PAIRED });
}
