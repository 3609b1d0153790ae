import { Box } from '@mui/material';
import {
  checkExperience,
  LIMITS,
  SEARCH_FIELD_LABELS,
  SEARCHER_LABELS,
  SENIORITIES,
  UNFILTERABLE,
  type FieldSearcher,
  type SearchFieldName,
} from '@sourcedesk/contracts';
import { FormText } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { FormChips } from './form-chips';
import { COMMON_INDUSTRIES } from './industries';

interface SearchFieldsProps {
  /** Unknown on a server that does not say how it searches. */
  searcher: FieldSearcher | undefined;
  filled: SearchFieldName[];
}

const WIDE = { gridColumn: '1 / -1' };
const upTo = (maxLength: number): object => ({ htmlInput: { maxLength } });

export function SearchFields({ searcher, filled }: SearchFieldsProps): ReactNode {
  function field(
    name: SearchFieldName,
    hint?: string,
  ): { name: string; label: string; helperText: ReactNode } {
    const helperText =
      searcher && UNFILTERABLE[searcher].includes(name) ? (
        <Box component="span" sx={{ color: filled.includes(name) ? 'warning.main' : undefined }}>
          {SEARCHER_LABELS[searcher]} cannot filter on this.
        </Box>
      ) : (
        hint
      );
    return { name, label: SEARCH_FIELD_LABELS[name], helperText };
  }

  return (
    <>
      <FormText
        {...field('keyword', 'AND, OR, NOT, brackets and "exact phrases" work.')}
        placeholder="(java OR kotlin) AND kafka"
        slotProps={upTo(LIMITS.booleanLength)}
        sx={WIDE}
      />
      <FormText {...field('title')} placeholder="Data Engineer" slotProps={upTo(LIMITS.nameLength)} />
      <FormText {...field('location')} placeholder="Dallas, TX" slotProps={upTo(LIMITS.nameLength)} />
      <FormChips
        {...field('skills', 'People must have all of them. Press Enter after each.')}
        placeholder="Python, SQL"
        readTyped={(text) => text.split(',')}
      />
      <FormChips
        {...field('industry', 'Choose one or more, or type another.')}
        options={COMMON_INDUSTRIES}
        readTyped={(text) => [text]}
      />
      <FormChips {...field('seniority', 'Choose one or more.')} options={SENIORITIES} />
      <FormText
        {...field('experience', 'In years, such as 5+ or 3-5.')}
        placeholder="5+"
        rules={{ validate: checkExperience }}
        slotProps={upTo(20)}
      />
    </>
  );
}
