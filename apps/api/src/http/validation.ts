import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { HttpError } from './http-error';
import { makeStorable } from './make-storable';

/** Checks one part of a request against its Zod schema, and words the first problem for a person. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'request' }) =>
  (input: unknown) => {
    const problem = makeStorable(input);
    if (problem) return { error: new HttpError(400, `The ${httpPart} ${problem}`) };
    const result = schema.safeParse(input, { error: (issue) => describe(issue, httpPart) });
    return result.success
      ? { value: result.data }
      : { error: new HttpError(400, result.error.issues[0]?.message ?? `The ${httpPart} is not valid.`) };
  };

/** Used where the schema has no message of its own. */
function describe(issue: z.core.$ZodRawIssue, httpPart: string): string {
  const field = issue.path?.join('.') || `The ${httpPart}`;
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input == null) return `${field} is required.`;
      return `${field} must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}.`;
    case 'too_big':
      return `${field} must be at most ${amount(issue.maximum, issue.origin)}.`;
    case 'too_small':
      return `${field} must be at least ${amount(issue.minimum, issue.origin)}.`;
    case 'invalid_value':
      return `${field} must be one of: ${issue.values.join(', ')}.`;
    default:
      return `${field} is not valid.`;
  }
}

const KINDS: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  array: 'a list',
  object: 'a JSON object',
};
const UNITS: Record<string, string> = { string: 'characters', array: 'items' };

function amount(bound: number | bigint, origin: string): string {
  return [bound.toLocaleString('en-US'), UNITS[origin]].filter(Boolean).join(' ');
}
