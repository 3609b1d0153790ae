export const TIMEOUT_MS = 15_000;

export class StatusError extends Error {
  constructor(
    url: string,
    readonly status: number,
  ) {
    super(`${fileNameOf(url)} answered ${status}`);
  }
}

export const fileNameOf = (url: string): string => url.replace(/^.*\/|\?.*$/g, '');

/** Fetches a public file that the shell needs. It never hangs, and an error names the file. */
export async function fetchDocument(url: string): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { signal }).catch((cause: unknown) => {
    throw new Error(
      `${fileNameOf(url)} ${signal.aborted ? 'did not arrive in time' : 'could not be reached'}`,
      { cause },
    );
  });
  if (!response.ok) throw new StatusError(url, response.status);
  return response;
}
