import { Autocomplete, MenuItem, TextField, ThemeProvider } from '@mui/material';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Trash } from 'lucide-react';
import { RowMenu } from '../lists/row-actions';
import { theme } from './theme';

it.each([
  ['a row menu', <RowMenu label="Open" items={[{ label: 'Delete', icon: Trash }]} />],
  [
    'a select',
    <TextField select label="Open" value="">
      <MenuItem value="1">Delete</MenuItem>
    </TextField>,
  ],
  ['suggestions', <Autocomplete options={['Delete']} renderInput={(props) => <TextField {...props} />} />],
])('opens %s inside a landmark', async (_name, control) => {
  render(<ThemeProvider theme={theme}>{control}</ThemeProvider>);
  await userEvent.click(screen.getByLabelText('Open'));
  expect(screen.getByRole('region', { name: 'Choices' })).toHaveTextContent('Delete');
});
