export const POSTER_JOB_TYPES = ['Full-time', 'Part-time', 'Contract', 'Internship'] as const;

export const LOGO_POSITIONS = ['top left', 'top right', 'top center'] as const;
export type LogoPosition = (typeof LOGO_POSITIONS)[number];

export const POSTER_FONT_SIZES = ['Small', 'Medium', 'Large'] as const;
export type PosterFontSize = (typeof POSTER_FONT_SIZES)[number];

export const POSTER_CATEGORIES = ['Corporate', 'Creative', 'Technical', 'Modern Minimal'] as const;
export type PosterCategory = (typeof POSTER_CATEGORIES)[number];

/** Four by five, the tallest picture that LinkedIn's feed shows whole. */
export const POSTER_SIZE = { width: 1080, height: 1350 } as const;

export const POSTER_LIMITS = {
  logoBytes: 1024 * 1024,
  logoPixels: 25_000_000,
  keptDays: 30,
} as const;

export const LOGO_MESSAGES = {
  missing: 'Company logo is required',
  notPng: 'Only PNG files are allowed',
  tooLarge: 'File size exceeds 1024 KB limit',
} as const;
