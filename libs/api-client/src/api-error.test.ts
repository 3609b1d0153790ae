import { errorText, serverMessageOf, toApiError } from './api-error';

it.each([
  [{ status: 400, data: { message: 'No such place' } }, 'No such place', true],
  [{ status: 422, data: { detail: 'Bad logo' } }, 'Bad logo', true],
  [{ status: 422, data: { detail: [{ loc: 'body' }] } }, 'Server returned status: 422', false],
  [
    { status: 'PARSING_ERROR', originalStatus: 502, data: '<html>' },
    "The server's answer could not be read (status 502).",
    false,
  ],
  [{ status: 'FETCH_ERROR' }, 'The server cannot be reached. Check your connection and try again.', false],
])('words %j', (failure, text, isFromServer) => {
  const error = toApiError(failure);
  expect(errorText(error)).toBe(text);
  expect(serverMessageOf(error)).toBe(isFromServer ? text : undefined);
});
