const TIMEOUT_MS = 15_000;

export class StatusError extends Error {
  constructor(
    url: string,
    readonly status: number,
  ) {
    super(`${fileNameOf(url)} answered ${status}`);
  }
}

const fileNameOf = (url: string): string => url.slice(url.lastIndexOf('/') + 1);

/** Fetches a public document that the shell starts from. It never hangs, and an error names the file. */
export async function fetchDocument(url: string): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((cause: unknown) => {
    throw new Error(`${fileNameOf(url)} could not be reached`, { cause });
  });
  if (!response.ok) throw new StatusError(url, response.status);
  return response;
}
