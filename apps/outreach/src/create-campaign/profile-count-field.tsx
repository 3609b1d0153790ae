import { checkProfileCount, PROFILE_LIMITS, type SearchType } from '@sourcedesk/contracts';
import { FormText, useToasts } from '@sourcedesk/ui';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { FormValues } from './form-values';

const SETTLE_MS = 1000;

/** A number above the type's limit goes back to the limit once the typing has stopped. */
export function ProfileCountField({ type }: { type: SearchType }): ReactNode {
  const { control, setValue } = useFormContext<FormValues>();
  const count = Math.ceil(Number(useWatch({ control, name: 'profilesToScrap' })));
  const limit = PROFILE_LIMITS[type];
  const toasts = useToasts('campaign');

  useEffect(() => {
    const complaint = count > limit && checkProfileCount(type, count);
    if (!complaint) return;
    const timer = setTimeout(() => {
      toasts.error(complaint);
      setValue('profilesToScrap', String(limit), { shouldValidate: true });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [count, limit, type, setValue, toasts]);

  return (
    <FormText
      required
      name="profilesToScrap"
      label="Number of Profiles to Fetch"
      type="number"
      helperText={`Up to ${limit.toLocaleString('en-US')}.`}
      rules={{ validate: (typed: string) => checkProfileCount(type, Number(typed)) }}
      slotProps={{ htmlInput: { min: 1, max: limit } }}
    />
  );
}
