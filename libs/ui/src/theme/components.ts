import type { ThemeOptions } from '@mui/material';

const colour = (name: string): string => `var(--mui-palette-${name})`;

const FLOATING = {
  backgroundImage: 'var(--mui-overlays-2)',
  border: `1px solid ${colour('divider')}`,
  boxShadow: '0 8px 24px rgb(0 0 0 / 14%)',
};

/** An open list is drawn at the end of the document, outside the page's landmarks. */
const AS_LANDMARK = { slotProps: { paper: { role: 'region', 'aria-label': 'Choices' } } };

export const components: ThemeOptions['components'] = {
  MuiCssBaseline: {
    styleOverrides: {
      // The font sets words tightly, which tires the eye at table sizes.
      'body, button, input, textarea': { wordSpacing: '0.08em' },
      mark: { backgroundColor: 'rgb(242 181 68 / 28%)', color: colour('text-primary'), borderRadius: 2 },
      '.lucide': { width: '1.15em', height: '1.15em', flexShrink: 0 },
    },
  },
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: {
      root: {
        '&.Mui-focusVisible': {
          outline: `2px solid var(--focus-ring, ${colour('primary-main')})`,
          outlineOffset: 1,
        },
      },
    },
  },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: { root: { whiteSpace: 'nowrap', '& .lucide': { width: 16, height: 16 } } },
  },
  MuiIconButton: {
    styleOverrides: { root: { fontSize: '1rem', borderRadius: 8 }, sizeSmall: { padding: 6 } },
  },
  // The default is an icon's grey, too faint for text.
  MuiToggleButton: {
    styleOverrides: { root: ({ theme }) => ({ color: theme.vars.palette.text.secondary }) },
  },
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
  MuiLink: { defaultProps: { underline: 'hover' } },
  MuiTextField: { defaultProps: { size: 'small', fullWidth: true } },
  MuiFormHelperText: { styleOverrides: { root: { marginInline: 2 } } },
  MuiTable: { defaultProps: { size: 'small' } },
  MuiTableCell: {
    styleOverrides: {
      root: { borderColor: colour('divider'), paddingInline: 12 },
      head: { color: colour('text-secondary'), fontSize: '0.8125rem', fontWeight: 600, whiteSpace: 'nowrap' },
    },
  },
  MuiTableSortLabel: { styleOverrides: { root: { verticalAlign: 'top' } } },
  MuiChip: {
    defaultProps: { size: 'small' },
    styleOverrides: { root: { borderRadius: 6, fontWeight: 550, height: 22 } },
  },
  MuiAlert: {
    styleOverrides: {
      root: { borderRadius: 8, border: '1px solid color-mix(in srgb, currentColor 16%, transparent)' },
      // MUI's own overflow cuts off the focus ring of a button at the edge.
      message: { overflowWrap: 'anywhere', overflow: 'visible' },
    },
  },
  MuiAlertTitle: {
    styleOverrides: { root: { fontSize: '0.875rem', fontWeight: 650, lineHeight: 1.4, marginTop: 0 } },
  },
  // In the dark a shadow marks no edge.
  MuiDialog: { styleOverrides: { paper: { outline: `1px solid ${colour('divider')}` } } },
  // A stack clears the margin that lines a tick box up with the fields.
  MuiFormControlLabel: {
    styleOverrides: {
      root: { '.MuiDialog-root .MuiStack-root > &': { marginLeft: -11 } },
      label: { overflowWrap: 'break-word', minWidth: 0 },
    },
  },
  MuiDialogActions: {
    defaultProps: { disableSpacing: true },
    styleOverrides: { root: { flexWrap: 'wrap', gap: 8, padding: '8px 24px 16px' } },
  },
  MuiLinearProgress: {
    styleOverrides: {
      root: {
        borderRadius: 4,
        // At nought, a sliver of the bar would still show.
        '&[aria-valuenow="0"] > span': { opacity: 0 },
      },
    },
  },
  MuiPopover: { defaultProps: { disableScrollLock: true } },
  MuiMenu: {
    defaultProps: AS_LANDMARK,
    styleOverrides: { paper: { ...FLOATING, minWidth: 180 }, list: { padding: 4 } },
  },
  MuiAutocomplete: { defaultProps: AS_LANDMARK, styleOverrides: { paper: FLOATING } },
  MuiMenuItem: {
    styleOverrides: { root: { borderRadius: 6, fontSize: '0.875rem', gap: 10, paddingInline: 10 } },
  },
};
