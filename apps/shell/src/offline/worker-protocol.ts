/** What a tab asks of the service worker: to keep the app's files among these addresses, or to fetch all the rest. */
export type WorkerMessage = { keep: string[] } | 'keep-all-apps';

/** On an answer that the worker gave in place of a server that it could not reach. */
export const KEPT_COPY_HEADER = 'x-kept-copy';
