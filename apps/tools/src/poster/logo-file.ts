import { LOGO_MESSAGES, POSTER_LIMITS, startsLikePng } from '@sourcedesk/contracts';

/** Text, so that it can be stored and shown. */
export interface Logo {
  name: string;
  base64: string;
}

/** Goes by the content, whatever the name says. Throws an error whose message is for the user. */
export async function readLogoFile(file: Blob, name: string): Promise<Logo> {
  if (!startsLikePng(new Uint8Array(await file.slice(0, 8).arrayBuffer())))
    throw new Error(LOGO_MESSAGES.notPng);
  if (file.size > POSTER_LIMITS.logoBytes) throw new Error(LOGO_MESSAGES.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export const toBlob = ({ base64 }: Logo): Blob =>
  new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], { type: 'image/png' });
