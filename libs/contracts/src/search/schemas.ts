import { z } from 'zod';
import { RADIUS_MILES } from '../campaigns/options';
import { blankAsUnset } from '../common/blank-as-unset';
import { LIMITS } from '../common/limits';
import { Id, PageQuery } from '../common/schemas';
import { DoNotCall, LikelyTwinId } from '../people/person';
import { WorkFacts } from '../people/work-facts';
import { exclusionOf, FACETS, MAX_FACET_CHOICES, NO_FACET_VALUE, type Exclusion, type Facet } from './facets';
import { CANDIDATE_SORTS, EXPORT_FORMATS, MAX_SELECTION, SELECTION_TOO_LARGE } from './options';
import { MAX_RADIUS_KM } from './radius';

/** In an address, the name is repeated for each value. */
const asList = (value: unknown): unknown =>
  typeof value === 'string' ? [value].filter((text) => text.trim()) : value;

const Choices = z
  .preprocess(
    asList,
    z
      .array(z.string().max(1_000))
      .max(MAX_FACET_CHOICES, `Choose at most ${MAX_FACET_CHOICES} values in one filter.`),
  )
  .optional();

export const FacetFilters = z.object(
  Object.fromEntries(
    FACETS.flatMap((facet) => [
      [facet, Choices.describe(`Those with any of these values of the facet. ${NO_FACET_VALUE} is no value`)],
      [exclusionOf(facet), Choices.describe(`Those with none of these values of ${facet}`)],
    ]),
  ) as Record<Facet | Exclusion, typeof Choices>,
);
export type FacetFilters = z.infer<typeof FacetFilters>;

export const CandidateFilters = z.object({
  q: z.string().optional().describe('A Boolean string'),
  location: blankAsUnset(z.string().max(LIMITS.nameLength).optional()).describe(
    'A city, postal code, state or country',
  ),
  radiusMiles: blankAsUnset(
    z.coerce.number().min(0).max(RADIUS_MILES.max).default(RADIUS_MILES.default),
  ).describe('Around a city or postal code; 0 is that city only'),
  radiusKm: blankAsUnset(z.coerce.number().min(0).max(MAX_RADIUS_KM).optional()).describe(
    'In kilometres, in place of radiusMiles',
  ),
  sort: blankAsUnset(z.enum(CANDIDATE_SORTS).default('relevance')),
  order: blankAsUnset(z.enum(['asc', 'desc']).optional()).describe(
    'By default asc for name, title and location, and desc for the others',
  ),
  ...FacetFilters.shape,
});
export type CandidateFilters = z.infer<typeof CandidateFilters>;

export const CandidateQuery = CandidateFilters.extend({
  page: blankAsUnset(PageQuery.shape.page),
  limit: blankAsUnset(PageQuery.shape.limit),
});
export type CandidateQuery = z.infer<typeof CandidateQuery>;

export const FacetQuery = CandidateFilters.extend({
  only: z
    .preprocess(asList, z.array(z.enum(FACETS)))
    .optional()
    .describe('The facets to count, by default all. Fewer are quicker'),
  facet: blankAsUnset(z.enum(FACETS).optional()).describe(
    'Only this facet, with up to 100 values in place of 10',
  ),
  find: blankAsUnset(z.string().max(LIMITS.nameLength).optional()).describe(
    'With `facet`: only its values that hold this text',
  ),
});
export type FacetQuery = z.infer<typeof FacetQuery>;

export const FacetValue = z.object({
  value: z.string().describe('What a filter takes'),
  label: z.string().optional().describe('What to show, where that is not the value'),
  count: z.number(),
});
export type FacetValue = z.infer<typeof FacetValue>;

export const CandidateFacets = z.object({
  facets: z
    .partialRecord(z.enum(FACETS), z.array(FacetValue))
    .describe('The commonest values and the chosen ones. A facet is counted without its own filter'),
  none: z.partialRecord(z.enum(FACETS), z.number()).describe('How many have no value'),
  hasMore: z.array(z.enum(FACETS)).describe('The facets that have more values than are listed'),
});
export type CandidateFacets = z.infer<typeof CandidateFacets>;

const Selection = z
  .string()
  .regex(/^\d[\d,]*$/, 'The selection must be candidate ids with commas between them.')
  .transform((ids): unknown[] => [...new Set(ids.split(','))])
  .pipe(z.array(Id).max(MAX_SELECTION, SELECTION_TOO_LARGE));

export const CandidateExportQuery = CandidateFilters.extend({
  format: blankAsUnset(z.enum(EXPORT_FORMATS).default('csv')),
  ids: Selection.optional().describe('These people, in this order, in place of the matches'),
});
export type CandidateExportQuery = z.infer<typeof CandidateExportQuery>;

export const SelectedIds = z.object({ ids: z.array(Id) });
export type SelectedIds = z.infer<typeof SelectedIds>;

/** The people whom an action is for. */
export const PersonIds = z
  .array(Id)
  .min(1, 'Select at least one person.')
  .max(MAX_SELECTION, SELECTION_TOO_LARGE);

export const SelectionExport = z.object({ ids: PersonIds, format: z.enum(EXPORT_FORMATS).default('csv') });

export const SkippedPerson = z.object({ personId: z.number(), name: z.string(), reason: z.string() });
export type SkippedPerson = z.infer<typeof SkippedPerson>;

export const GonePeople = z.object({
  gone: z.array(z.object({ id: z.number(), mergedInto: z.number().nullable() })),
});
export type GonePeople = z.infer<typeof GonePeople>;

export const PeopleNames = z.object({
  people: z.array(z.object({ id: z.number(), name: z.string(), doNotContact: z.boolean().optional() })),
});
export type PeopleNames = z.infer<typeof PeopleNames>;

export const Candidate = z.object({
  id: z.number(),
  name: z.string(),
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  title: z.string().nullable(),
  company: z.string().nullable(),
  location: z.string().nullable(),
  emails: z.array(z.string()),
  phoneNumbers: z.array(z.string()).describe('In E.164 where valid, without those marked Incorrect'),
  doNotCall: DoNotCall,
  linkedinUrl: z.string().nullable(),
  skills: z.array(z.string()),
  ...WorkFacts.shape,
  activeAt: z.string().nullable(),
  doNotContact: z.boolean(),
  isSample: z.boolean(),
  likelyTwinId: LikelyTwinId,
  snippet: z.string().nullable().describe('The text around a match that the other fields do not show'),
});
export type Candidate = z.infer<typeof Candidate>;

export const CandidatePage = z.object({
  candidates: z.array(Candidate),
  total: z.number(),
  place: z.string().nullable().describe('What the location was read as'),
  readAs: z.string().nullable().describe('How the Boolean string was read'),
  indexedPercent: z
    .number()
    .optional()
    .describe('Only while people are indexed again. Until then, facets and other spellings can miss some'),
  rereadPercent: z.number().optional().describe('Only while stored resumes are read again after an upgrade'),
});
export type CandidatePage = z.infer<typeof CandidatePage>;
