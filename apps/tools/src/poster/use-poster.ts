import { serverMessageOf, statusOf } from '@sourcedesk/api-client';
import type { Poster } from '@sourcedesk/contracts';
import { useState } from 'react';
import { useToolsGeneratePosterMutation, type PosterOrder } from './poster-api';
import type { PosterValues } from './poster-values';

const FAILED = 'Failed to generate image.';

export interface MadePoster {
  poster: Poster;
  /** What it was made from. The form may have changed since. */
  values: PosterValues;
}

export interface PosterState {
  /** The last one that succeeded. A failure leaves it in place. */
  made: MadePoster | undefined;
  isGenerating: boolean;
  failure: { message: string; isAboutInput: boolean } | undefined;
  generate: (values: PosterValues, extras: PosterOrder) => Promise<void>;
}

export function usePoster(): PosterState {
  const [send, { isLoading }] = useToolsGeneratePosterMutation();
  const [made, setMade] = useState<MadePoster>();
  const [failure, setFailure] = useState<PosterState['failure']>();

  async function generate(values: PosterValues, { fields, logo }: PosterOrder): Promise<void> {
    setFailure(undefined);
    const { data, error } = await send({ fields: { ...values, ...fields }, logo });
    if (data?.image_url) {
      setMade({
        values,
        poster: { ...data, image_url: data.image_url, filename: data.filename ?? 'poster.png' },
      });
      return;
    }
    const status = error ? statusOf(error) : 200;
    const message =
      serverMessageOf(error) ?? (status ? FAILED : 'Something went wrong while generating the image.');
    setFailure({ message, isAboutInput: status === 400 || status === 413 });
  }

  return { made, isGenerating: isLoading, failure, generate };
}
