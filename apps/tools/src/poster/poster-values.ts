import {
  describeExperience,
  posterFieldProblem,
  splitSkills,
  type PosterTextField,
} from '@sourcedesk/contracts';

export const DEFAULT_VALUES = {
  job_title: '',
  font_size: 'Large',
  skills: '',
  job_type: '',
  location: '',
  experience: '',
  recruiter_name: '',
  recruiter_phone: '',
  recruiter_email: '',
  color_description: '',
  logo_position: 'top right',
};
export type PosterValues = typeof DEFAULT_VALUES;

/** A field's name with the server's own rule for it. */
export function posterField(name: PosterTextField): {
  name: string;
  rules: { validate: (value: string) => string | true };
} {
  return { name, rules: { validate: (value) => posterFieldProblem(name, value) ?? true } };
}

/** It leaves the email to the poster, since the gateway reads an @ as the start of a mention. */
export function suggestCaption(values: PosterValues): string {
  return [
    `We're hiring: ${values.job_title.trim()}`,
    '',
    `Location: ${values.location.trim()}`,
    `Job type: ${values.job_type}`,
    `Experience: ${describeExperience(values.experience.trim())}`,
    `Skills: ${splitSkills(values.skills).join(', ')}`,
    '',
    `Interested, or know someone who is? Contact ${values.recruiter_name.trim()}. The details are on the poster.`,
    '',
    '#hiring',
  ].join('\n');
}
