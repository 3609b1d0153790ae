/** Removes what pasting leaves behind: invisible characters, full-width forms and odd spaces. */
export function tidyText(text: string): string {
  const visible = /[^ -~]/.test(text)
    ? text
        .replace(/[\p{Cf}\p{Cs}]/gu, '')
        .replace(/\p{Cc}/gu, ' ')
        .normalize('NFKC')
    : text;
  return visible.replace(/\s+/g, ' ').trim();
}
