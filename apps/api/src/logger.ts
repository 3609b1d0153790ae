import type { FastifyRequest } from 'fastify';
import { pino, stdTimeFunctions, type Logger } from 'pino';
import { redact } from './http/redact';

export function createLogger(level: string): Logger {
  return pino({
    level,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: {
      // Query strings hold searches, names and signatures.
      req: ({ method, url }: FastifyRequest) => ({ method, path: redact(url.split('?')[0]) }),
      // A database error's other fields quote the row.
      err: ({ name, message, stack, code }: NodeJS.ErrnoException) => ({
        name,
        message: redact(message),
        stack: redact(stack),
        code,
      }),
    },
  });
}
