import { createAction } from '@reduxjs/toolkit';
import { fetchBaseQuery, type BaseQueryFn, type FetchArgs } from '@reduxjs/toolkit/query/react';
import type { ServiceName } from '@sourcedesk/contracts';
import { offlineError, toApiError, type ApiError } from './api-error';
import { isOffline, noteUnansweredCall } from './connection';
import { isTrusted, serviceUrl, type ClientState } from './runtime-config';

export interface ApiRequest extends Omit<FetchArgs, 'headers'> {
  /** The API unless set. */
  service?: ServiceName;
}

/** The server no longer accepts the token. */
export const sessionRejected = createAction('session/rejected');

const send = fetchBaseQuery();

export const baseQuery: BaseQueryFn<ApiRequest, unknown, ApiError> = async (
  { service = 'api', ...request },
  store,
) => {
  const state = (): ClientState => store.getState() as ClientState;
  const { config, session } = state();
  const url = serviceUrl(config, service, request.url);
  const token = isTrusted(config, service, url) ? session.user?.token : undefined;

  const wasOffline = isOffline();
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const result = await send({ ...request, url, headers }, store, {});
  if (!result.error) return { data: result.data };

  const error =
    wasOffline && result.error.status === 'FETCH_ERROR' ? offlineError(store.type) : toApiError(result.error);
  // A proxy answers in the server's place while that is down.
  const isUnanswered = !error.isFromServer && (error.status === null || error.status >= 502);
  if (isUnanswered && !wasOffline && !store.signal.aborted) noteUnansweredCall();
  // A late answer to an earlier session's call must not end the session that followed it.
  if (error.status === 401 && token && token === state().session.user?.token)
    store.dispatch(sessionRejected());
  return { error };
};
