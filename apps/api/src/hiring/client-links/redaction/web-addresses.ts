import topLevelDomains from 'tlds';
import { alternatives } from '../../../pool/resumes/parsing/words';
import { holdsName, isOrganisation, REMOVED, type Known } from './known';

const ENDINGS = new Set([...topLevelDomains, 'example', 'test']);
const whole = (words: string): RegExp => new RegExp(`^(?:${alternatives(words)})$`, 'i');

/** Products and degrees whose names are also domains. A slash after one starts the next in a list. */
const PRODUCT =
  whole(String.raw`(?:asp|vb|ado|ml|c|f|j|dot|akka|json|rx|quartz|spring|lucene|ms|microsoft)\.net
  (?:socket|draw|sentry|fly|cypress|gatling|mendix|apollo|customer|tray|frame)\.io (?:h2o|fast|c3|wit|api)\.ai
  [bm]\.(?:com|tech|sc|ed|eng|ba|ca|st|ph|des) ll\.[bm] web\.config system\.(?:io|net|data|security)`);
/** With a path, one of these may be a profile. */
const COMPANY = whole(
  String.raw`(?:amazon|salesforce|force|booking|monday|bill|hotels|cars|overstock|jd|trip)\.com`,
);
/** Endings that are far more often those of a file or a member in code. */
const CODE = whole(
  'py sh md rs pl pm ps so cc mk ml tf java zip mov map properties data new next read save run',
);
const USUAL = whole('com org net io dev edu gov');

const PATH = String.raw`[^\s|,;•·()<>[\]"]`;
const FULL_ADDRESS = new RegExp(
  String.raw`(?:\b(?:https?|ftp) ?: ?\/ ?\/ ?|\bwww ?\. ?|\b(?:mailto|tel|skype|callto|sip):(?=\S))(?:${PATH}|(?<=[/-])\n(?=[a-z\d])| (?=[./][a-z]))*(?<![.:!?])`,
  'gi',
);
const HOST = new RegExp(
  String.raw`(?<![\p{L}\d-])((?:[\p{L}\d-]{1,63}\.){1,6}\p{L}{2,24})(?![\p{L}\d])((?::\d+)?[/?#]${PATH}{0,300}(?<![.:!?]))?`,
  'gu',
);
const SPELLED_HOST = new RegExp(
  String.raw`(?<![\p{L}\d-])(?!(?:the|an?|early|late|during|of|in)\b)[\p{L}\d-]{2,63}(?:(?: (?:dot|punto|ponto) | ?[[(](?:dot|\.)[\])] ?| \. ?)(?:com|org|io|dev|me|es|br|pt)\b| point (?:fr|com)\b| punkt (?:de|com)\b){1,2}(?: ?(?:\/|slash) ?[\w%-]+)*`,
  'giu',
);
const SPACED_PROFILE =
  /\b(?:[li1]inked[il1]n|github|gitlab|xing|twitter|facebook|instagram)[ .,]{1,3}c[o0](?:m|rn)\b(?:(?:[ /]{1,3}in\b)?(?: ?\/\s?|(?<=in) )[\w%.-]+){1,3}/gi;

export const isTopLevelDomain = (ending: string): boolean => ENDINGS.has(ending.toLowerCase());

export function isHarmlessHost(host: string, known: Known): boolean {
  return PRODUCT.test(host) || COMPANY.test(host) || isOrganisation(host, known);
}

export function withoutWebAddresses(text: string, known: Known): string {
  const rest = text
    .replace(FULL_ADDRESS, REMOVED)
    .replace(SPACED_PROFILE, REMOVED)
    .replace(SPELLED_HOST, REMOVED);
  return withoutHosts(rest, known);
}

function withoutHosts(text: string, known: Known): string {
  return text.replace(HOST, (_written, host: string, path: string | undefined) =>
    isAddress(host, path !== undefined, known) ? REMOVED : host + withoutHosts(path ?? '', known),
  );
}

function isAddress(host: string, hasPath: boolean, known: Known): boolean {
  const labels = host.split('.');
  const ending = labels.at(-1) ?? '';
  if (PRODUCT.test(host) || (!hasPath && isHarmlessHost(host, known))) return false;
  // A missing space can join the next sentence to it: "example.com.Led a team".
  if (labels.slice(1, -1).some((label) => /^(?:com|org|io|dev)$/.test(label))) return true;
  if (!isTopLevelDomain(ending)) return false;
  if (holdsName(host, known)) return true;
  if (CODE.test(ending)) return false;
  if (/^N(?:ET|et)$/.test(ending)) return host === host.toUpperCase();
  // Otherwise a capital starts a sentence: "led the team.Design work followed".
  return ending === ending.toLowerCase() || USUAL.test(ending);
}
