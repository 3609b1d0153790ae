import { FILE_LINK_SECONDS } from '@sourcedesk/contracts';
import type { SecretKey } from '../settings/secret-key';

export interface FileLink {
  id: string;
  expires: number;
  signature: string;
}

const nowInSeconds = (): number => Math.floor(Date.now() / 1000);

/** A path that a plain link can open for an hour, with no token. Give it only to those who may see the file. */
export function signedFilePath(secretKey: SecretKey, id: string): string {
  const expires = nowInSeconds() + FILE_LINK_SECONDS;
  return `/api/files/${id}?expires=${expires}&signature=${secretKey.sign('file', `${id} ${expires}`)}`;
}

export function isValidFileLink(secretKey: SecretKey, { id, expires, signature }: FileLink): boolean {
  return expires > nowInSeconds() && secretKey.verify('file', `${id} ${expires}`, signature);
}
