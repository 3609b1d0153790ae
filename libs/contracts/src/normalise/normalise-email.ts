import { tidyText } from './tidy-text';

const MAX_WRITTEN_LENGTH = 500;
const MAX_ADDRESS_LENGTH = 254;
const MAX_MAILBOX_LENGTH = 64;

const MAILBOX = /^[\p{L}\p{M}\d_%+&#$'=~-]+(?:\.[\p{L}\p{M}\d_%+&#$'=~-]+)*$/u;
const DOMAIN = /^(?:(?!-)[\p{L}\p{M}\d-]{1,63}(?<!-)\.)+(?:[\p{L}\p{M}]{2,63}|xn--[a-z\d-]*[a-z\d])$/u;

/** What people type into a required field, and what vendors export for an address that they withhold. */
const PLACEHOLDER = /^(?:no[._-]?e?mail|unknown|email_not_unlocked)@|^(none|na|no|null)@\1\./;

/** One address in lower case, else null. Text that holds two addresses is null too: split it first. */
export function normaliseEmail(text: string): string | null {
  if (text.length > MAX_WRITTEN_LENGTH) return null;
  const address = unwrap(tidyText(text).toLowerCase().normalize('NFKC'));
  const [mailbox = '', domain = '', ...rest] = address.split('@');
  const fits = address.length <= MAX_ADDRESS_LENGTH && mailbox.length <= MAX_MAILBOX_LENGTH;
  const isAddress = fits && rest.length === 0 && MAILBOX.test(mailbox) && DOMAIN.test(domain);
  return isAddress && !PLACEHOLDER.test(address) ? address : null;
}

function unwrap(text: string): string {
  const inAngleBrackets = /^[^<]*<([^<>]*)>[^<@]*$/.exec(text)?.[1];
  return (inAngleBrackets?.includes('@') ? inAngleBrackets : text)
    .replace(/(mailto:[^?]*)\?.*/, '$1')
    .replace(/^[^@:]*:(?: ?mailto:)?/, '')
    .replace(/ \([^()@]*\)$/, '')
    .replace(/ ?@ ?/, '@')
    .replaceAll('’', "'")
    .replace(/^[ '"‘“<([,;:.*•=]+|[ '"”>)\],;:.*!?/]+$/g, '');
}
