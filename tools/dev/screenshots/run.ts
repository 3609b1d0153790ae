// Takes the pictures in docs/images from a fresh demo. With `--every-route=<folder>`, it pictures and checks
// each route there instead, on a new server and in the demo.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { ROOT } from '../../build/paths';
import { startDemo, type Demo } from '../demo/start-demo';
import { signInTo, type CallApi } from '../../processes/api-session';
import { launchChromium, signedInProfile } from '../../processes/browser';
import { startSourcedesk } from '../../processes/sourcedesk-process';
import { pictureRoutes, SIGNED_OUT_PATHS, signedInPaths } from './every-route';
import { fillDemo } from './fill-demo';
import { openPage } from './open-page';
import { PICTURES, QUERIES } from './pictures';

async function pictureForDocs(page: Page): Promise<void> {
  for (const [name, { address, height = 640, prepare }] of Object.entries(PICTURES)) {
    await page.setViewportSize({ width: 1280, height });
    // The last page's toasts would stay on this one.
    await page.locator('.notistack-Snackbar').last().waitFor({ state: 'detached' });
    await openPage(page, address);
    await prepare?.(page);
    await sharp(await page.screenshot({ animations: 'disabled' }))
      .png({ palette: true })
      .toFile(join(ROOT, `docs/images/${name}.png`));
  }
}

async function startEmpty(dataDir: string): Promise<Demo> {
  const admin = { email: 'admin@example.com', password: 'a long password' };
  const settings = { PORT: '0', DATA_DIR: dataDir, ADMIN_EMAIL: admin.email, ADMIN_PASSWORD: admin.password };
  return { ...(await startSourcedesk(settings)), admin };
}

async function onServer(
  browser: Browser,
  state: 'empty' | 'full',
  work: (page: Page, call: CallApi, url: string) => Promise<void>,
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'sourcedesk-screenshots-'));
  const server = await (state === 'full' ? startDemo(dataDir, { PORT: '0' }) : startEmpty(dataDir));
  try {
    const { user, call } = await signInTo(server.url, server.admin);
    if (state === 'full') await fillDemo(call);
    const profile = await signedInProfile(browser, server.url, user, { serviceWorkers: 'block' });
    const page = await profile.newPage();
    page.on('console', (message) => message.type() === 'error' && console.warn(page.url(), message.text()));
    await work(page, call, server.url);
    await profile.close();
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}

async function checkEveryRoute(browser: Browser, folder: string): Promise<void> {
  const faults: string[] = [];
  for (const state of ['full', 'empty'] as const)
    await onServer(browser, state, async (page, call, baseURL) => {
      const into = join(folder, state);
      // Without the simulators, a query would have the server ask the real DNS.
      const queries = state === 'full' ? QUERIES : {};
      faults.push(...(await pictureRoutes(page, await signedInPaths(call), into, queries)));
      if (state === 'empty')
        faults.push(...(await pictureRoutes(await browser.newPage({ baseURL }), SIGNED_OUT_PATHS, into)));
    });
  console.log(faults.join('\n') || 'No axe violation, and nothing wider than the window.');
  if (faults.length > 0) process.exitCode = 1;
}

async function run(): Promise<void> {
  const folder = parseArgs({ options: { 'every-route': { type: 'string' } } }).values['every-route'];
  const browser = await launchChromium();
  try {
    await (folder ? checkEveryRoute(browser, folder) : onServer(browser, 'full', pictureForDocs));
  } finally {
    await browser.close();
  }
}

void run();
