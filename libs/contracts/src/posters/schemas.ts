import { z } from 'zod';
import {
  LOGO_POSITIONS,
  POSTER_CATEGORIES,
  POSTER_FONT_SIZES,
  POSTER_JOB_TYPES,
  POSTER_LIMITS,
} from './options';
import { splitSkills } from './rules';

export const POSTER_LABELS = {
  job_title: 'Job title',
  location: 'Location',
  job_type: 'Job type',
  color_description: 'Prompt',
  experience: 'Experience',
  recruiter_name: 'Recruiter name',
  recruiter_email: 'Email',
  recruiter_phone: 'Phone',
  skills: 'Skills',
  logo_position: 'Logo position',
  font_size: 'Font size',
} as const;

function text(label: string, maxLength: number): z.ZodString {
  const required = `${label} is required`;
  return z
    .string(required)
    .trim()
    .min(1, required)
    .max(maxLength, `${label} must be at most ${maxLength.toLocaleString('en-US')} characters`);
}

const lettersOf = (value: string): string => value.toLowerCase().replace(/[^a-z]/g, '');

/** Takes `top-right` and `TOP_RIGHT` for `top right`. */
function choice<const Option extends string>(
  label: string,
  options: readonly Option[],
): z.ZodType<Option, string> {
  return text(label, 100)
    .transform((value) => options.find((option) => lettersOf(option) === lettersOf(value)) ?? value)
    .pipe(z.enum(options, `${label} must be one of: ${options.join(', ')}`));
}

export const POSTER_BACKGROUNDS = ['template', 'model'] as const;
export type PosterBackground = (typeof POSTER_BACKGROUNDS)[number];

const variation = 'The variation must be a whole number from 0 to 1,000,000';

/** The form data of `POST /generate-poster/`, apart from the file `logo_image`. */
export const PosterRequest = z.object({
  job_title: text(POSTER_LABELS.job_title, 200),
  location: text(POSTER_LABELS.location, 120),
  job_type: choice(POSTER_LABELS.job_type, POSTER_JOB_TYPES),
  color_description: text(POSTER_LABELS.color_description, 2000),
  experience: text(POSTER_LABELS.experience, 80),
  recruiter_name: text(POSTER_LABELS.recruiter_name, 80),
  recruiter_email: text(POSTER_LABELS.recruiter_email, 120).regex(
    /^[^\s@,;]+@[^\s@,;.]+(\.[^\s@,;.]+)+$/,
    'Please enter a valid email address',
  ),
  recruiter_phone: text(POSTER_LABELS.recruiter_phone, 20).regex(
    /^\d+$/,
    'Phone number must contain only digits',
  ),
  skills: text(POSTER_LABELS.skills, 1000).refine(
    (skills) => splitSkills(skills).length > 0,
    `${POSTER_LABELS.skills} is required`,
  ),
  logo_position: choice(POSTER_LABELS.logo_position, LOGO_POSITIONS).default('top right'),
  font_size: choice(POSTER_LABELS.font_size, POSTER_FONT_SIZES).default('Large'),
  /** Without one, each repeat of a request gets the next. */
  variation: z.coerce.number(variation).int(variation).min(0, variation).max(1_000_000, variation).optional(),
  /** Without one, the image model paints it if one is set up. */
  background: choice('Background', POSTER_BACKGROUNDS).optional(),
});
export type PosterRequest = z.infer<typeof PosterRequest>;

/** Another poster service sends only the first two fields. */
export const Poster = z.object({
  image_url: z.string().describe('A signed link that works for an hour'),
  filename: z.string(),
  id: z.number().optional(),
  category: z.enum(POSTER_CATEGORIES).optional(),
  variation: z.number().optional(),
  background: z.enum(POSTER_BACKGROUNDS).optional(),
  model: z.string().optional().describe('The image model that painted the background'),
  notices: z.array(z.string()).optional().describe('What was asked for but is not on the poster'),
});
export type Poster = z.infer<typeof Poster>;

export const PosterDownload = z.object({ filename: z.string().max(300) });

export const PosterSetup = z.object({
  model: z.string().nullable().describe('The image model, if one is set up'),
});
export type PosterSetup = z.infer<typeof PosterSetup>;

export const PosterPostRequest = z.object({ caption: text('Caption', POSTER_LIMITS.captionLength) });

export const PosterPost = z.object({
  message: z.string(),
  postedAt: z.string(),
});
export type PosterPost = z.infer<typeof PosterPost>;
