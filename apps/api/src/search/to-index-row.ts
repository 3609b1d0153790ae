import { foldText, SEARCH_FIELDS, wordsOf, type SearchField } from '@sourcedesk/contracts';
import type { Place } from '../places/find-place';
import { isFiller } from './filler-words';
import { EVERYONE, lexemeOf } from './lexemes';
import type { IndexRow } from './tables';
import { toWordLine } from './word-line';

export interface SearchDocument {
  personId: number;
  name: string;
  /** The current one first. */
  titles: string[];
  /** The current one first. */
  companies: string[];
  schools: string[];
  skills: string[];
  location: string | null;
  place: Place | null;
  /** Emails, phones, summary, degrees and resume text. */
  otherText: string[];
  activeAt: Date | null;
}

/** A tsvector holds 1 MB. That is about 100,000 different words, which no real resume comes near. */
const MAX_LEXEME_BYTES = 1_000_000;
const THEMES = { count: 10, minMentions: 3 };

export function toIndexRow(document: SearchDocument): IndexRow {
  const { personId, activeAt, place, location } = document;
  const name = itemsOf([document.name]);
  const fields = {
    title: itemsOf(document.titles),
    company: itemsOf(document.companies),
    skill: itemsOf(document.skills),
    school: itemsOf(document.schools),
  };
  const items = name.concat(...Object.values(fields), itemsOf([location ?? '', ...document.otherText]));
  const mentions = countMentions(items);
  return {
    personId,
    activeAt,
    latitude: place?.latitude ?? null,
    longitude: place?.longitude ?? null,
    country: place?.country ?? null,
    region: place?.region ?? null,
    city: place?.kind === 'city' ? place.label : null,
    location: location ? foldText(location) : null,
    name: lineOrNull(name),
    title: lineOrNull(itemsOf(document.titles.slice(0, 1))),
    titles: toWordLine(fields.title),
    companies: toWordLine(fields.company),
    schools: toWordLine(fields.school),
    skills: toWordLine(fields.skill),
    themes: toWordLine(themesOf(mentions).map((word) => [word])),
    words: toWordLine(items),
    lexemes: toVector(fields, mentions.keys()),
  };
}

/** Null sorts last. */
function lineOrNull(items: string[][]): string | null {
  return items.length > 0 ? toWordLine(items) : null;
}

function itemsOf(texts: string[]): string[][] {
  return [...new Set(texts)].map(wordsOf).filter((words) => words.length > 0);
}

function countMentions(items: string[][]): Map<string, number> {
  const mentions = new Map<string, number>();
  for (const words of items) for (const word of words) mentions.set(word, (mentions.get(word) ?? 0) + 1);
  return mentions;
}

function themesOf(mentions: Map<string, number>): string[] {
  return [...mentions]
    .filter(([word, count]) => count >= THEMES.minMentions && !isFiller(word))
    .sort(([, a], [, b]) => b - a)
    .slice(0, THEMES.count)
    .map(([word]) => word);
}

function toVector(fields: Record<SearchField, string[][]>, words: Iterable<string>): string {
  const inFields = SEARCH_FIELDS.flatMap((field) =>
    fields[field].flat().map((word) => lexemeOf(word, field)),
  );
  const vector = [EVERYONE, ...inFields, ...Array.from(words, (word) => lexemeOf(word, null))].join(' ');
  if (Buffer.byteLength(vector) <= MAX_LEXEME_BYTES) return vector;
  const cut = Buffer.from(vector).toString('utf8', 0, MAX_LEXEME_BYTES);
  return cut.slice(0, cut.lastIndexOf(' '));
}
