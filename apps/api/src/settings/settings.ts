import { resolve } from 'node:path';
import { LIMITS } from '@sourcedesk/contracts';
import { z } from 'zod';
import { StartupError } from './startup-error';

const port = 'must be a whole number from 0 to 65535';

const Environment = z
  .object({
    PORT: z.coerce.number(port).int(port).min(0, port).max(65_535, port).default(3000),
    HOST: z.string().default('127.0.0.1'),
    PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
    DATA_DIR: z.string().default('./data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
      .optional(),
    SECRET_KEY: z.string().min(16, 'must have at least 16 characters').optional(),
    ADMIN_EMAIL: z.email({ pattern: z.regexes.html5Email, error: 'must be an email address' }).optional(),
    ADMIN_PASSWORD: z
      .string()
      .min(LIMITS.minPasswordLength, `must have at least ${LIMITS.minPasswordLength} characters`)
      .optional(),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .default('warn'),
  })
  .refine((env) => Boolean(env.ADMIN_EMAIL) === Boolean(env.ADMIN_PASSWORD), {
    path: ['ADMIN_EMAIL'],
    error: 'and ADMIN_PASSWORD must be set together',
  });

export interface Settings {
  port: number;
  host: string;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  secretKey: string | undefined;
  admin: { email: string; password: string } | undefined;
  logLevel: string;
}

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  // Compose files and shells pass an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const { data: env, error } = Environment.safeParse(given);
  if (error) {
    throw new StartupError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  }
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = env;
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: env.PUBLIC_URL?.replace(/\/$/, ''),
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    secretKey: env.SECRET_KEY,
    admin: email && password ? { email: email.toLowerCase(), password } : undefined,
    logLevel: env.LOG_LEVEL,
  };
}
