import type { FastifyRequest } from 'fastify';
import { pino, type Logger } from 'pino';

export function createLogger(level: string): Logger {
  return pino({
    level,
    serializers: {
      // Query strings hold searches, names and signatures.
      req: ({ method, url }: FastifyRequest) => ({ method, path: url.split('?')[0] }),
      // A database error's other fields quote the row.
      err: ({ name, message, stack, code }: NodeJS.ErrnoException) => ({ name, message, stack, code }),
    },
  });
}
