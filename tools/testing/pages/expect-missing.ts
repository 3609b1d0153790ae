import { screen } from '@testing-library/react';

/** The page names the record that is missing, leads to its list and offers no Retry. */
export async function expectMissing(noun, listPath) {
  expect(await screen.findByText(`This ${noun} was not found`)).toBeVisible();
  expect(screen.getByRole('link', { name: /^Back to/ })).toHaveAttribute('href', listPath);
  expect(screen.queryByText('Retry')).toBeNull();
}
