import { Box } from '@mui/material';
import { LOGO_POSITIONS, POSTER_FONT_SIZES, POSTER_JOB_TYPES } from '@sourcedesk/contracts';
import { FormSelect, FormText, type SelectOption } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { LogoField } from './logo-field';
import { posterField } from './poster-values';
import { SamplePrompts } from './sample-prompts';
import type { LogoChoice } from './use-logo';

const optionsOf = (values: readonly string[]): SelectOption[] =>
  values.map((value) => ({ value, label: value.replace(/(^| )\w/g, (start) => start.toUpperCase()) }));

const span = (columns: number): { gridColumn: object } => ({ gridColumn: { sm: `span ${columns}` } });

export function PosterFields({ logo }: { logo: LogoChoice }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(6, minmax(0, 1fr))' },
      }}
    >
      <FormText required label="Job Title" {...posterField('job_title')} sx={span(4)} />
      <FormSelect label="Font Size" options={optionsOf(POSTER_FONT_SIZES)} name="font_size" sx={span(2)} />
      <FormText
        required
        multiline
        maxRows={5}
        label="Skills"
        helperText="Separate them with commas."
        {...posterField('skills')}
        sx={span(6)}
      />
      <FormSelect
        required
        label="Job Type"
        options={optionsOf(POSTER_JOB_TYPES)}
        {...posterField('job_type')}
        sx={span(2)}
      />
      <FormText required label="Location" {...posterField('location')} sx={span(2)} />
      <FormText
        required
        label="Experience"
        placeholder="3-5 years"
        {...posterField('experience')}
        sx={span(2)}
      />
      <FormText
        required
        label="Recruiter Name"
        autoComplete="name"
        {...posterField('recruiter_name')}
        sx={span(3)}
      />
      <FormText
        required
        label="Phone"
        type="tel"
        placeholder="Digits only"
        {...posterField('recruiter_phone')}
        sx={span(3)}
      />
      <FormText
        required
        label="Email"
        autoComplete="email"
        slotProps={{ htmlInput: { inputMode: 'email' } }}
        {...posterField('recruiter_email')}
        sx={span(6)}
      />
      <Box sx={span(6)}>
        <SamplePrompts />
      </Box>
      <FormText
        required
        multiline
        minRows={2}
        maxRows={6}
        label="Image Prompt"
        helperText="Name a style (corporate, creative, technical or minimal) and up to three colours, in words or as #0b6655."
        {...posterField('color_description')}
        sx={span(6)}
      />
      <Box sx={span(4)}>
        <LogoField {...logo} />
      </Box>
      <FormSelect
        label="Logo Position"
        options={optionsOf(LOGO_POSITIONS)}
        name="logo_position"
        sx={span(2)}
      />
    </Box>
  );
}
