import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './settings';
import { hasErrorCode } from './startup-error';

export interface SecretKey {
  /** A keyed hash. The purpose keeps a value signed for one use from passing for another. */
  sign(purpose: string, value: string): string;
  verify(purpose: string, value: string, signature: string): boolean;
}

export function loadSecretKey({ secretKey, dataDir }: Settings): SecretKey {
  const key = secretKey ?? readOrGenerateKey(dataDir);
  const sign: SecretKey['sign'] = (purpose, value) =>
    createHmac('sha256', key).update(`${purpose}\n${value}`).digest('base64url');
  return {
    sign,
    verify(purpose, value, signature) {
      const [expected, given] = [Buffer.from(sign(purpose, value)), Buffer.from(signature)];
      return expected.length === given.length && timingSafeEqual(expected, given);
    },
  };
}

function readOrGenerateKey(dataDir: string): string {
  const path = join(dataDir, 'secret-key');
  if (!existsSync(path)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Linking a finished file means that nobody reads half a key, and that the first of two writers wins.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!hasErrorCode(error, 'EEXIST')) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, 'utf8').trim();
}
