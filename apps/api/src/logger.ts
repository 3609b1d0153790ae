import type { FastifyRequest } from 'fastify';
import { pino, stdTimeFunctions, type Logger } from 'pino';
import type { App } from './http/app';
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

/** Each log line of a request has this id as `reqId`. */
export function sendRequestIds(app: App): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    void reply.header('x-request-id', request.id);
    done(null, payload);
  });
}
