import { requirePlace } from './find-place';

it('gives an exact place', () => {
  expect(requirePlace('plano tx', 'US').label).toBe('Plano, TX');
  expect(requirePlace('Texas').kind).toBe('region');
});

it.each([
  ['Dalas, TX', undefined, 'We could not find the location "Dalas, TX". Did you mean "Dallas, TX"?'],
  ['Chicgo', undefined, 'Did you mean "Chicago, IL"?'],
  ['Pensylvania', undefined, 'Did you mean "Pennsylvania"?'],
  ['Dallas, ZZ', undefined, 'Did you mean "Dallas, TX"?'],
  ['Paris', 'US', 'Did you mean "Paris, TX"?'],
  ['Nowhereville, TX', undefined, '"Nowhereville, TX". Enter one city with its state or province'],
  ['Birmingham', undefined, 'Did you mean "Birmingham, United Kingdom" or "Birmingham, AL"?'],
  ['Cambridge', undefined, 'Did you mean "Cambridge, United Kingdom", "Cambridge, ON", or "Cambridge, MA"?'],
  [
    'Arlington',
    'US',
    'Several places are called "Arlington". Did you mean "Arlington, TX" or "Arlington, VA"?',
  ],
  ['Munchn, Germany', undefined, 'Did you mean "Munich, Germany"?'],
  ['Walldorf', undefined, 'Did you mean "Walldorf, Germany"?'],
  ['London, Berlin', undefined, 'Enter one city'],
  ['Paris, France', 'US', 'Paris, France is in France, not in the United States.'],
  ['Dallas, TX or Austin, TX', undefined, 'Enter one location at a time'],
  ['Dallas, TX, Austin, TX', undefined, 'Enter one location at a time'],
  ['TX 00000', undefined, 'could not find'],
  ['Remote', undefined, 'Name a state or a country'],
  ['Toronto', 'US', 'Toronto, ON is in Canada, not in the United States.'],
  ['India', 'MX', 'India is not in Mexico.'],
])('refuses %j in %s', (text, country, message) => {
  expect(() => requirePlace(text, country)).toThrow(
    expect.objectContaining({ statusCode: 400, message: expect.stringContaining(message) }),
  );
});
