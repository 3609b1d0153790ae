const MAX_LENGTH = 4096;
const STARTS_WITH_DOMAIN = /^(?:\/\/)?(?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#]|$)/u;

/** An http or https address that is safe to put in a link, else null. "github.com/ada" gains https. */
export function safeWebUrl(text: string): string | null {
  const written = text.trim();
  if (written.length > MAX_LENGTH || /\p{Cc}/u.test(written)) return null;

  const hasScheme = /^https?:\/\//i.test(written);
  if (!hasScheme && !STARTS_WITH_DOMAIN.test(written)) return null;
  try {
    const url = new URL(hasScheme ? written : `https://${written}`);
    // "https://linkedin.com@example.com" reads as one site and opens another.
    return url.username || url.password || url.href.length > MAX_LENGTH ? null : url.href;
  } catch {
    return null;
  }
}
