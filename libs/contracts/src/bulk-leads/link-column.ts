import { detectColumns, headerKey } from '../imports';
import { parseLinkedInProfile } from '../normalise';

/** Which column holds people's profile links, from the header and the first rows; -1 if none does. */
export function findLinkColumn(header: string[], rows: string[][]): number {
  const linkColumnsOf = (names: string[]): number[] =>
    detectColumns(names, rows).flatMap((field, column) => (field === 'linkedinUrl' ? column : []));
  const profilesIn = (column: number): string[] =>
    rows.flatMap((cells) => parseLinkedInProfile(cells[column] ?? '')?.kind ?? []);

  const named = linkColumnsOf(header);
  const empty = named.filter((column) => profilesIn(column).length === 0);
  // A "LinkedIn" column of yes and no must not hide the links beside it.
  const found = linkColumnsOf(header.map((name, column) => (empty.includes(column) ? '' : name)));

  const ranked = [...new Set([...named, ...found])].map((column) => {
    const kinds = profilesIn(column);
    return {
      column,
      hasLinks: Number(kinds.length > 0),
      isNamedLinkedIn: Number(headerKey(header[column] ?? '') === 'linkedin'),
      // Providers know more people by their slug than by a member id.
      slugs: kinds.filter((kind) => kind === 'slug').length,
    };
  });
  ranked.sort(
    (a, b) => b.hasLinks - a.hasLinks || b.isNamedLinkedIn - a.isNamedLinkedIn || b.slugs - a.slugs,
  );
  return ranked[0]?.column ?? -1;
}
