import { NativeSelect, OutlinedInput } from '@mui/material';
import {
  IMPORT_FIELD_LABELS,
  IMPORT_FIELDS,
  PERSON_FIELD_LABELS,
  type ColumnFields,
  type ImportField,
} from '@sourcedesk/contracts';
import { ListTable, TwoLines } from '@sourcedesk/ui';
import type { ReactNode } from 'react';

/** The files that we write keep the header Company, which other tools read. */
const LABELS = { ...IMPORT_FIELD_LABELS, company: PERSON_FIELD_LABELS.company };

interface ColumnMappingProps {
  columns: { header: string; samples: string[] }[];
  mapping: ColumnFields;
  onChange: (mapping: ColumnFields) => void;
}

const MAX_SAMPLE_LENGTH = 110;

function samplesOf(samples: string[]): string {
  const text = samples.join(' · ');
  return text.length > MAX_SAMPLE_LENGTH ? `${text.slice(0, MAX_SAMPLE_LENGTH)}…` : text;
}

export function ColumnMapping({ columns, mapping, onChange }: ColumnMappingProps): ReactNode {
  const rows = columns.map(({ header, samples }, id) => ({
    id,
    header: header || `Column ${id + 1}`,
    samples,
  }));
  return (
    <ListTable
      label="Columns"
      rows={rows}
      empty={null}
      columns={[
        {
          header: 'Column in your file',
          cell: ({ header, samples }) => <TwoLines second={samplesOf(samples)}>{header}</TwoLines>,
        },
        {
          header: 'Import as',
          tight: true,
          cell: ({ id, header }) => (
            <NativeSelect
              value={mapping[id] ?? ''}
              onChange={({ target }) =>
                onChange(mapping.with(id, (target.value || null) as ImportField | null))
              }
              input={<OutlinedInput size="small" />}
              inputProps={{ 'aria-label': `Import ${header} as` }}
              sx={{
                width: { xs: 160, sm: 200 },
                typography: 'body2',
                color: mapping[id] ? undefined : 'text.secondary',
              }}
            >
              <option value="">Do not import</option>
              {IMPORT_FIELDS.map((field) => (
                <option key={field} value={field}>
                  {LABELS[field]}
                </option>
              ))}
            </NativeSelect>
          ),
        },
      ]}
    />
  );
}
