import { normaliseEmail, parseLinkedInProfile } from '@sourcedesk/contracts';
import { mailboxKey, phoneKey } from './contact-keys';

const EMAIL =
  /(?<![\p{L}\d._%+'-])[\p{L}\d._%+'-]{1,64}(?:@|%40)[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/u;
const PROFILE =
  /(?:https?:\/\/)?(?:[a-z]{2,3}\.)?linkedin\.com\/(?:in|pub|sales|talent|profile)\/[^\s",;<>()]{1,300}/u;
/** Ten digits or more, or eight after a plus, and not part of a word or a link. */
const PHONE = /(?<![\w/=-])(?:\+(?:[ ().-]{0,2}\d){8,15}|\(?\d(?:[ ().-]{0,2}\d){9,14})(?!\d)/u;
const CONTACT = new RegExp([PROFILE, EMAIL, PHONE].map(({ source }) => `(${source})`).join('|'), 'giu');
/** Every contact has one of these. Most texts have none, and are spared the slow pattern. PostgreSQL reads it too. */
export const SIGN_OF_CONTACT = /@|%40|linkedin|\d(?:[ ().-]{0,2}\d){7}/iu;

export interface WrittenContact {
  kind: 'profile' | 'email' | 'phone';
  written: string;
}

const kindOf = (profile?: string, email?: string): WrittenContact['kind'] =>
  profile ? 'profile' : email ? 'email' : 'phone';

/** What looks like an email, a phone or a LinkedIn link in free text. */
export function contactsIn(text: string): WrittenContact[] {
  if (!SIGN_OF_CONTACT.test(text)) return [];
  return Array.from(text.matchAll(CONTACT), ([written, profile, email]) => ({
    kind: kindOf(profile, email),
    written,
  }));
}

export function replaceContacts(text: string, replace: (contact: WrittenContact) => string): string {
  return text.replace(CONTACT, (written, profile?: string, email?: string) =>
    replace({ kind: kindOf(profile, email), written }),
  );
}

/** The contact keys that it may stand for. */
export function keysOfWritten({ kind, written }: WrittenContact): string[] {
  if (kind === 'profile') {
    const profile = parseLinkedInProfile(written);
    return [profile?.key, profile?.memberId].filter((key) => key !== undefined);
  }
  if (kind === 'email') {
    // In a file's name, such as "cv_ana@example.com.pdf", nothing shows where the address starts and ends.
    const [mailbox = '', domain = ''] = written.split(/@|%40/);
    const starts = [
      mailbox,
      ...Array.from(mailbox.matchAll(/[_'-]/g), ({ index }) => mailbox.slice(index + 1)),
    ];
    const ends = [domain, domain.replace(/\.[^.]*$/, '')];
    return starts
      .flatMap((start) => ends.flatMap((end) => normaliseEmail(`${start}@${end}`) ?? []))
      .map(mailboxKey);
  }
  // Another number may stand right before or after it, so it can end with any group of digits.
  const groups = written.match(/\d+/g) ?? [];
  const endings = groups.map((_, last) => groups.slice(0, last + 1).join(''));
  const plus = written.startsWith('+') ? '+' : '';
  return endings.filter((digits) => digits.length >= 8).map((digits) => phoneKey(plus + digits));
}
