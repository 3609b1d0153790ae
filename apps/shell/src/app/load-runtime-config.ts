import type { RuntimeConfig } from '@sourcedesk/contracts';
import { fetchDocument, StatusError } from './fetch-document';

/** A server without the file answers 404, or with the page. Every service is then on our own origin. */
export async function loadRuntimeConfig(): Promise<RuntimeConfig> {
  try {
    const response = await fetchDocument('/config.json');
    return response.headers.get('content-type')?.includes('html')
      ? {}
      : ((await response.json()) as RuntimeConfig);
  } catch (error) {
    if (error instanceof StatusError && error.status === 404) return {};
    throw error;
  }
}
