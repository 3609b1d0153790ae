import { api, overrideExisting } from './api';
import type { ApiRequest } from './base-query';

export interface Download extends ApiRequest {
  fileName: string;
}

export const { useDownloadFileMutation } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    // A plain link cannot carry the token. The file is saved here and stays out of the store.
    downloadFile: build.mutation<null, Download>({
      query: ({ fileName, ...request }) => ({
        ...request,
        responseHandler: async (response): Promise<unknown> => {
          if (!response.ok) return response.json();
          saveFile(await response.blob(), fileName);
          return null;
        },
      }),
    }),
  }),
});

export function saveFile(content: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: fileName,
  });
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
