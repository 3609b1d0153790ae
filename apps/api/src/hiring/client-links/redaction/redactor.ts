// Text for a client. It errs towards removing: the recruiter can preview it, and attach the original.
import { cleanText } from '../../../pool/resumes/extraction/clean-text';
import { joinBrokenAddresses } from '../../../pool/resumes/parsing/contact-details';
import { withoutEmails } from './emails';
import { withoutHandles } from './handles';
import { REMOVED, type Known } from './known';
import { withoutLabelledValues } from './labelled-values';
import { ownValueRemover } from './own-values';
import { withoutPay } from './pay';
import { withoutPhones } from './phones';
import { withoutStreetAddresses } from './street-addresses';
import { withoutWebAddresses } from './web-addresses';

export type Redact = (text: string) => string;

type Step = (text: string, known: Known) => string;

const JOINER_IN_ASCII = /(?<=[!-~])(?:\u200c|\u200d|\ufe0f|\u20e3)+/g;
const STYLED_LETTER = /[\u{1d400}-\u{1d7ff}\u2460-\u2468\u24ea\u2024\ufe52\ufe6b]/gu;

export function redactorFor(known: Known): Redact {
  // An email holds a domain and a link can hold a number, so the larger things go first.
  const steps: Step[] = [
    withoutEmails,
    withoutWebAddresses,
    withoutHandles,
    withoutStreetAddresses,
    withoutPhones,
    ownValueRemover(known),
    withoutPay,
    // Last, or it would leave the second half of what wraps onto the next line.
    withoutLabelledValues,
  ];
  return (text) => {
    const plain = cleanText(text)
      .replace(JOINER_IN_ASCII, '')
      .replace(STYLED_LETTER, (letter) => letter.normalize('NFKC'))
      .replace(/[ \t]{3,}/g, '\t');
    return steps.reduce((rest, step) => step(rest, known), joinBrokenAddresses(plain.split('\n')));
  };
}

export function isOnlyRemoved(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text.replaceAll(REMOVED, ''));
}
