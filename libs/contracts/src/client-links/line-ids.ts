import type { TextToCheck } from './text-schemas';

/** Of every line and heading, each once. */
export function lineIdsOf({ summary, resume }: Pick<TextToCheck, 'summary' | 'resume'>): string[] {
  const inResume = resume.flatMap(({ heading, lines }) => (heading ? [heading, ...lines] : lines));
  return [...new Set([...summary, ...inResume].map(({ id }) => id))];
}
