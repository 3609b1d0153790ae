// Several values in one cell. " ::: " is how Google Contacts joins them.

const parts = (cell: string, separator: RegExp): string[] =>
  cell
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

export function splitEmails(cell: string): string[] {
  const addresses = cell.match(/[^\s,;|/<>():]+@[^\s,;|/<>():]+/g) ?? [];
  // One address is passed on whole, so that a typo such as a space in it is reported and not cut off.
  return addresses.length > 1 ? addresses : parts(cell, /[;|\n]|:::/);
}

export function splitPhones(cell: string): string[] {
  // A slash or a comma parts two numbers only if it has a whole one on each side: 030/1234567 is one.
  return parts(
    cell,
    /[|\n]|:::|;(?!\s*ext)|(?<=(?:\d\D{0,2}){7}\D{0,12})(?:[,/&]|\bor\b)(?=\D{0,12}(?:\d\D{0,2}){7})/i,
  );
}

export function splitLinks(cell: string): string[] {
  return parts(cell, /[;|\n]|:::|,\s|[\s,]?(?<![=/])(?=https?:\/\/)|\s(?=(?:www\.)?linkedin\.com)/i);
}

export function splitSkills(cell: string): string[] {
  const strongSeparator = /[;|\n•]|:::/;
  // Commas inside brackets belong to one skill: AWS (S3, EC2).
  return parts(cell, strongSeparator.test(cell) ? strongSeparator : /,(?![^()]{0,200}\))/);
}

/** Our own export joins with "; " alone, so every other character is part of a value. */
export function splitOwnList(cell: string): string[] {
  return parts(cell, /;/);
}
