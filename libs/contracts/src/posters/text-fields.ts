import { splitSkills } from './rules';

interface TextField {
  label: string;
  maxLength: number;
  format?: { accepts: (text: string) => boolean; message: string };
}

/** What a user types. The form and the server check it by the same rules. */
export const POSTER_TEXT_FIELDS = {
  job_title: { label: 'Job title', maxLength: 200 },
  location: { label: 'Location', maxLength: 120 },
  job_type: { label: 'Job type', maxLength: 100 },
  color_description: { label: 'Prompt', maxLength: 2000 },
  experience: { label: 'Experience', maxLength: 80 },
  recruiter_name: { label: 'Recruiter name', maxLength: 80 },
  recruiter_email: {
    label: 'Email',
    maxLength: 120,
    format: {
      accepts: (text) => /^[^\s@,;]+@[^\s@,;.]+(\.[^\s@,;.]+)+$/.test(text),
      message: 'Please enter a valid email address',
    },
  },
  recruiter_phone: {
    label: 'Phone',
    maxLength: 20,
    format: { accepts: (text) => /^\d+$/.test(text), message: 'Phone number must contain only digits' },
  },
  skills: {
    label: 'Skills',
    maxLength: 1000,
    format: { accepts: (text) => splitSkills(text).length > 0, message: 'Skills is required' },
  },
  caption: { label: 'Caption', maxLength: 3000 },
} satisfies Record<string, TextField>;
export type PosterTextField = keyof typeof POSTER_TEXT_FIELDS;

export function posterFieldProblem(name: PosterTextField, typed: string): string | undefined {
  const { label, maxLength, format }: TextField = POSTER_TEXT_FIELDS[name];
  const text = typed.trim();
  if (!text) return `${label} is required`;
  if (text.length > maxLength)
    return `${label} must be at most ${maxLength.toLocaleString('en-US')} characters`;
  return format && !format.accepts(text) ? format.message : undefined;
}
