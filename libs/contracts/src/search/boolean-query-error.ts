const CONTEXT_LENGTH = 24;

export class BooleanQueryError extends Error {
  constructor(
    message: string,
    /** Where the problem starts, as an index into the text. */
    readonly position: number,
  ) {
    super(message);
  }
}

/** Reads as: The quote at character 6 (“"data engineer”) is never closed. */
export function errorAt(text: string, position: number, what: string, problem: string): BooleanQueryError {
  const rest = Array.from(text.slice(position).replace(/\s+/g, ' ').trim());
  const context = rest.slice(0, CONTEXT_LENGTH).join('') + (rest.length > CONTEXT_LENGTH ? '…' : '');
  const place = `at character ${position + 1}${what.endsWith(context) ? '' : ` (“${context}”)`}`;
  return new BooleanQueryError(`${what} ${place} ${problem}`, position);
}
