import type { FastifyRequest } from 'fastify';

/** For our own cookies, whose values are short and need no decoding. */
export function readCookie({ headers }: FastifyRequest, name: string): string | undefined {
  return new RegExp(`(?:^|; *)${name}=([\\w-]{1,64})`).exec(headers.cookie ?? '')?.[1];
}
