import { chromium, type Browser, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { findOrInstallChromium } from './chromium';

/** No name resolves, so nothing leaves the machine. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findOrInstallChromium(),
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

/** A new profile, with nothing cached. */
export async function signedInProfile(
  browser: Browser,
  url: string,
  user: object,
  options?: BrowserContextOptions,
): Promise<BrowserContext> {
  const localStorage = [{ name: 'user', value: JSON.stringify(user) }];
  const profile = await browser.newContext({
    baseURL: url,
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  });
  profile.setDefaultTimeout(60_000);
  return profile;
}
