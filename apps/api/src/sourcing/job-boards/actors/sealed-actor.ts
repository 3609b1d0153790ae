// A template often holds a board's cookie or password, so it is stored apart from the other settings, and sealed.
import type { BoardActor } from '@sourcedesk/contracts';
import type { SecretKey } from '../../../platform/environment/secret-key';

export type ActorSettings = Omit<BoardActor, 'inputTemplate'>;

const PURPOSE = 'actor template';
const PLACEHOLDER_TEMPLATE = '{"query": "{{keywords}}"}';

export function sealActor(
  secretKey: SecretKey,
  { inputTemplate, ...settings }: BoardActor,
): { settings: string; sealedTemplate: string } {
  return { settings: JSON.stringify(settings), sealedTemplate: secretKey.encrypt(PURPOSE, inputTemplate) };
}

/** One whose template went with a lost key is switched off, and keeps its other settings for the admin who mends it. */
export function openActor(
  secretKey: SecretKey,
  settings: ActorSettings,
  sealedTemplate: string | null,
): BoardActor {
  const inputTemplate = secretKey.decrypt(PURPOSE, sealedTemplate ?? '');
  return inputTemplate === undefined
    ? { ...settings, inputTemplate: PLACEHOLDER_TEMPLATE, isEnabled: false }
    : { ...settings, inputTemplate };
}

/** A plain hash of an input would let a backup's reader test guesses at the password in it. */
export const sealInputHash = (secretKey: SecretKey, sha256: string): string =>
  secretKey.sign('actor input', sha256);
