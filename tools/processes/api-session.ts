export type CallApi = <Answer = unknown>(method: string, path: string, body?: object) => Promise<Answer>;

export interface ApiSession {
  /** What the browser stores under `user`. */
  user: { token: string };
  /** Rejects with the server's message. */
  call: CallApi;
  download: (path: string) => Promise<Buffer>;
}

export async function signInTo(
  url: string,
  credentials: { email: string; password: string },
): Promise<ApiSession> {
  const user = await callerFor(url, '')<ApiSession['user']>('POST', '/api/open/login', credentials);
  return sessionAt(url, user);
}

/** The same user at any server that shares the database. */
export function sessionAt(url: string, user: ApiSession['user']): ApiSession {
  return {
    user,
    call: callerFor(url, user.token),
    async download(path) {
      const response = await fetch(new URL(path, url), {
        headers: { authorization: `Bearer ${user.token}` },
      });
      if (!response.ok) throw new Error(`GET ${path}: ${response.status}`);
      return Buffer.from(await response.arrayBuffer());
    },
  };
}

/** A multipart body. A `File` is sent as an upload. */
export function formOf(fields: Record<string, string | File>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

function callerFor(url: string, token: string): CallApi {
  return async <Answer>(method: string, path: string, body?: object) => {
    const json = body && !(body instanceof FormData) ? JSON.stringify(body) : undefined;
    const headers = { authorization: `Bearer ${token}`, ...(json && { 'content-type': 'application/json' }) };
    const response = await fetch(url + path, {
      method,
      headers,
      body: json ?? (body as FormData | undefined),
    });
    const answer = (await response.json()) as Answer & { message?: string };
    if (!response.ok) throw new Error(`${method} ${path}: ${answer.message ?? response.status}`);
    return answer;
  };
}
