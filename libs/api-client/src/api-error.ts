import type { FetchBaseQueryError } from '@reduxjs/toolkit/query/react';

export interface ApiError {
  /** Null when no answer came. */
  status: number | null;
  /** The server's own words if it gave any, else ours. */
  message: string;
  isFromServer: boolean;
}

export function toApiError(error: FetchBaseQueryError): ApiError {
  if (typeof error.status === 'number') {
    const message = messageIn(error.data);
    return {
      status: error.status,
      message: message ?? `Server returned status: ${error.status}`,
      isFromServer: Boolean(message),
    };
  }
  if (error.status === 'PARSING_ERROR') {
    const message = `The server's answer could not be read (status ${error.originalStatus}).`;
    return { status: error.originalStatus, message, isFromServer: false };
  }
  const message =
    error.status === 'TIMEOUT_ERROR'
      ? 'Request timed out. Please try again later.'
      : 'The server cannot be reached. Check your connection and try again.';
  return { status: null, message, isFromServer: false };
}

export function offlineError(kind: 'query' | 'mutation'): ApiError {
  const what = kind === 'query' ? 'could not be loaded' : 'was not sent';
  return {
    status: null,
    message: `You are offline, so this ${what}. Try again when you are back online.`,
    isFromServer: false,
  };
}

/** A sentence for anything that a call can fail with. */
export function errorText(error: unknown): string {
  return messageIn(error) ?? 'An unexpected error occurred';
}

export function serverMessageOf(error: unknown): string | undefined {
  return (error as Partial<ApiError> | undefined)?.isFromServer ? messageIn(error) : undefined;
}

/** The HTTP status of a failed call, if an answer came. */
export function statusOf(error: unknown): number | undefined {
  return (error as Partial<ApiError> | undefined)?.status ?? undefined;
}

function messageIn(body: unknown): string | undefined {
  const { message, detail } = (body ?? {}) as Record<string, unknown>;
  return [message, detail].find((text): text is string => typeof text === 'string' && text !== '');
}
