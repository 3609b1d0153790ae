import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { chromium } from 'playwright-core';
import { fromBufferPromise } from 'yauzl';

/** Real Chromium with the unzipped plugin loaded. No name resolves, so nothing leaves the machine. */
export async function openBrowserWithPlugin(executablePath: string, zip: Buffer) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'sourcedesk-plugin-')));
  const folder = join(home, 'plugin');
  await unzip(zip, folder);
  const context = await chromium.launchPersistentContext(join(home, 'profile'), {
    executablePath,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      `--load-extension=${folder}`,
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
  context.setDefaultTimeout(60_000);
  return {
    context,
    async openPopup() {
      const popup = await context.newPage();
      await popup.goto(`chrome-extension://${idOf(folder)}/popup.html`);
      return popup;
    },
    async close() {
      await context.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function unzip(zip: Buffer, folder: string) {
  mkdirSync(folder);
  const archive = await fromBufferPromise(zip);
  for await (const entry of archive.eachEntry())
    writeFileSync(join(folder, entry.fileName), await buffer(await archive.openReadStreamPromise(entry)));
}

/** Chromium names an unpacked extension by the hash of its path, in the letters a to p. */
function idOf(folder: string) {
  const hash = createHash('sha256').update(folder).digest('hex').slice(0, 32);
  return hash.replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
}
