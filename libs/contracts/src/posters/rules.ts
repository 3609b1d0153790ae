const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

export const startsLikePng = (bytes: Uint8Array): boolean =>
  PNG_SIGNATURE.every((byte, index) => bytes[index] === byte);

/** A comma inside brackets or a number, as in "AWS (EC2, S3)" or "1,000 users", does not end a skill. */
const SKILL = /(?:\([^()\n]*\)|(?<=\d),(?=\d{3}\b)|[^,;|•\n])+/g;

/** Splits a typed or pasted list, and keeps the first spelling of a repeated skill. */
export function splitSkills(text: string): string[] {
  const skills = (text.match(SKILL) ?? []).map((skill) => skill.replace(/^\s*[-*]\s/, '').trim());
  const keys = skills.map((skill) => skill.toLowerCase());
  return skills.filter((skill, index) => skill && keys.indexOf(skill.toLowerCase()) === index);
}

/** A bare number or range is a number of years. */
export function describeExperience(text: string): string {
  if (!/^[\d.]+( ?(-|–|to) ?[\d.]+)? ?\+?$/.test(text)) return text;
  return `${text} ${text === '1' ? 'year' : 'years'}`;
}
