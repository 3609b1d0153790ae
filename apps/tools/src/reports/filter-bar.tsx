import { Box, MenuItem, TextField } from '@mui/material';
import { useSessionUser } from '@sourcedesk/auth';
import { ErrorNotice } from '@sourcedesk/ui';
import { useState, type ReactNode } from 'react';
import { useToolsListReportUsersQuery } from './reports-api';
import { CUSTOM, PERIODS, type ReportFilters } from './use-report-filters';

const LABEL_ABOVE = { inputLabel: { shrink: true } };
const FULL_ROW_ON_PHONE = { gridColumn: { xs: 'span 2', md: 'auto' } };

export function FilterBar({ filters: { period, query, change } }: { filters: ReportFilters }): ReactNode {
  const isAdmin = useSessionUser()?.role === 'admin';
  const { data, error, refetch } = useToolsListReportUsersQuery(undefined, { skip: !isAdmin });
  const { from, to, userId } = query;
  const users = data?.users ?? [];
  const setDates = (dates: Record<string, string>): void =>
    change({ days: '', from, to, ...dates }, { replace: period === CUSTOM });

  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          pt: 0.5,
          gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: '170px 170px 170px 260px' },
        }}
      >
        <TextField
          select
          label="Period"
          sx={FULL_ROW_ON_PHONE}
          value={period}
          onChange={({ target: { value } }) =>
            value === CUSTOM ? setDates({}) : change({ days: value, from: '', to: '' })
          }
        >
          {[...PERIODS].map(([days, label]) => (
            <MenuItem key={days} value={days}>
              {label}
            </MenuItem>
          ))}
          <MenuItem value={CUSTOM}>Custom</MenuItem>
        </TextField>
        <DateField label="From" day={from} onChange={(day) => setDates({ from: day })} />
        <DateField label="To" day={to} onChange={(day) => setDates({ to: day })} />
        {isAdmin && (
          <TextField
            select
            label="Recruiter"
            sx={FULL_ROW_ON_PHONE}
            value={userId ? String(userId) : ''}
            onChange={({ target }) => change({ user: target.value })}
            slotProps={{ ...LABEL_ABOVE, select: { displayEmpty: true } }}
          >
            <MenuItem value="">Everyone</MenuItem>
            {users.map(({ id, name, email }) => (
              <MenuItem key={id} value={String(id)}>
                {name} ({email})
              </MenuItem>
            ))}
            {userId && !users.some(({ id }) => id === userId) && (
              <MenuItem value={String(userId)}>User #{userId}</MenuItem>
            )}
          </TextField>
        )}
      </Box>
      <ErrorNotice error={error} onRetry={refetch} />
    </>
  );
}

/** While a date is typed it passes through blanks and years such as 0020, which stay out of the address. */
function DateField({
  label,
  day,
  onChange,
}: {
  label: string;
  day: string;
  onChange: (day: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      value={typed ?? day}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (value >= '2000') onChange(value);
      }}
      onBlur={() => setTyped(undefined)}
      slotProps={LABEL_ABOVE}
    />
  );
}
