import { z } from 'zod';
import { LOGO_POSITIONS, POSTER_CATEGORIES, POSTER_FONT_SIZES, POSTER_JOB_TYPES } from './options';
import { POSTER_TEXT_FIELDS, posterFieldProblem, type PosterTextField } from './text-fields';

function text(name: PosterTextField): z.ZodString {
  return z
    .string(`${POSTER_TEXT_FIELDS[name].label} is required`)
    .trim()
    .superRefine((value, context) => {
      const problem = posterFieldProblem(name, value);
      if (problem) context.addIssue(problem);
    });
}

const lettersOf = (value: string): string => value.toLowerCase().replace(/[^a-z]/g, '');

/** Takes `top-right` and `TOP_RIGHT` for `top right`. */
function choice<const Option extends string>(
  label: string,
  options: readonly Option[],
): z.ZodType<Option, string> {
  return z
    .string(`${label} is required`)
    .transform((value) => options.find((option) => lettersOf(option) === lettersOf(value)) ?? value)
    .pipe(z.enum(options, `${label} must be one of: ${options.join(', ')}`));
}

const POSTER_BACKGROUNDS = ['template', 'model'] as const;
export type PosterBackground = (typeof POSTER_BACKGROUNDS)[number];

const variation = 'The variation must be a whole number from 0 to 1,000,000';

/** The form data of `POST /generate-poster/`, apart from the file `logo_image`. */
export const PosterRequest = z.object({
  job_title: text('job_title'),
  location: text('location'),
  job_type: choice(POSTER_TEXT_FIELDS.job_type.label, POSTER_JOB_TYPES),
  color_description: text('color_description'),
  experience: text('experience'),
  recruiter_name: text('recruiter_name'),
  recruiter_email: text('recruiter_email'),
  recruiter_phone: text('recruiter_phone'),
  skills: text('skills'),
  logo_position: choice('Logo position', LOGO_POSITIONS).default('top right'),
  font_size: choice('Font size', POSTER_FONT_SIZES).default('Large'),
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
  paintsByDefault: z.boolean().describe("Whether the form's switch for it starts on"),
});
export type PosterSetup = z.infer<typeof PosterSetup>;

export const PosterPostRequest = z.object({ caption: text('caption') });

export const PosterPost = z.object({
  message: z.string(),
  postedAt: z.string(),
});
export type PosterPost = z.infer<typeof PosterPost>;
