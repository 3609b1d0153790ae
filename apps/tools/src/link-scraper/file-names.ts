import { parseIndeedLink } from '@sourcedesk/contracts';

const MAX_WORDS = 8;

export function asCsvName(typed: string): string {
  const name = typed.normalize().trim();
  return /\.csv$/i.test(name) ? name : `${name}.csv`;
}

/** Such as `indeed_java_developer_dallas_tx.csv`. */
export function fileNameFor(url: string): string {
  const parameters = parseIndeedLink(url)?.searchParams;
  const words = [parameters?.get('q'), parameters?.get('l')]
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]{1,20}/gu);
  return `indeed_${words?.slice(0, MAX_WORDS).join('_') ?? 'results'}.csv`;
}
