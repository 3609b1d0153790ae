import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';

export interface Address {
  /** In lower case, as the talent pool keeps it. */
  text: string;
  mailbox: string;
  /** In ASCII, as DNS and SMTP need it. */
  domain: string;
}

const MAX_MAILBOX_BYTES = 64;
const MAX_ADDRESS_BYTES = 254;
const MAILBOX_CHARACTERS = /^[\p{L}\p{M}\d.!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_CHARACTERS = /^[\p{L}\p{M}\d.-]+$/u;
const HOST_NAME = /^(?:(?!-)[a-z\d-]{1,63}(?<!-)\.)+(?:[a-z]{2,63}|xn--[a-z\d-]{1,59})$/;

const QUOTED_MAILBOX = /^"(?:[ !#-[\]-~]|\\[ -~]){1,62}"@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+$/u;
const AT_IP_ADDRESS = /^[\w+-]+(?:\.[\w+-]+)*@\[(?:IPv6:)?([\da-f.:]+)]$/i;

/** Forms that the standard allows, and that `parseAddress` refuses so that no probe carries them. */
export function isRareForm(written: string): boolean {
  const text = written.trim();
  return QUOTED_MAILBOX.test(text) || isIP(AT_IP_ADDRESS.exec(text)?.[1] ?? '') > 0;
}

/** An address that is safe to put in an SMTP command, or what is wrong with it. */
export function parseAddress(written: string): Address | { fault: string } {
  const text = written
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .trim()
    .toLowerCase();
  const [mailbox = '', name = '', ...rest] = text.split('@');
  if (!mailbox || !name || rest.length > 0) return { fault: 'An address has one @ with text on both sides.' };
  if (!MAILBOX_CHARACTERS.test(mailbox)) {
    return { fault: 'The part before the @ holds a character that addresses do not use.' };
  }
  if (mailbox.split('.').includes('')) {
    return { fault: 'The part before the @ starts or ends with a dot, or has two in a row.' };
  }
  const domain = DOMAIN_CHARACTERS.test(name) ? domainToASCII(name) : '';
  if (!HOST_NAME.test(domain)) return { fault: 'The part after the @ is not a domain name.' };
  const mailboxBytes = Buffer.byteLength(mailbox);
  if (mailboxBytes > MAX_MAILBOX_BYTES || mailboxBytes + 1 + domain.length > MAX_ADDRESS_BYTES) {
    return { fault: 'It is longer than an address can be.' };
  }
  return { text, mailbox, domain };
}
