import type { RemoteRelease } from '@sourcedesk/contracts';

type Unchecked = Partial<Record<string, unknown>> | null;

const hasTexts = (value: unknown, ...fields: string[]): boolean =>
  fields.every((field) => typeof (value as Unchecked)?.[field] === 'string');

const isListOf = (list: unknown, ...fields: string[]): boolean =>
  Array.isArray(list) && list.every((item) => hasTexts(item, ...fields));

/** Leaves out a remote that the shell cannot route or draw, so that one team's mistake spoils only its own pages. */
export function readRegistry(document: unknown): RemoteRelease[] {
  const remotes = (document as Unchecked)?.remotes;
  if (!Array.isArray(remotes)) throw new Error('remotes.json is not a list of remotes');
  return remotes.filter((remote: Unchecked): remote is Unchecked & RemoteRelease => {
    const isUsable =
      hasTexts(remote, 'name', 'version', 'entry') &&
      isListOf(remote?.routes, 'path', 'expose') &&
      isListOf(remote?.menu, 'label');
    if (!isUsable) console.error('remotes.json has an entry that is no remote descriptor', remote);
    return isUsable;
  });
}
