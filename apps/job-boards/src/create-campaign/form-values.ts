import type { NewCampaign } from '@sourcedesk/contracts';
import type { Field } from '../boards/fields';

/** Inputs hold text, also where the payload has a number. */
export type FormValues = Record<string, string>;

export function initialValues(fields: Field[]): FormValues {
  return Object.fromEntries(fields.map(({ name, initial = '' }) => [name, String(initial)]));
}

export function toCampaign(fields: Field[], values: FormValues): NewCampaign {
  const entries = fields.map(({ name, initial }) => {
    const text = values[name]?.trim() ?? '';
    return [name, typeof initial === 'number' ? Number(text) : text];
  });
  return Object.fromEntries(entries) as NewCampaign;
}
