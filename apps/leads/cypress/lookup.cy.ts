import { fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';

const control = (...command) => cy.task('simulator', command);
const row = (label) => cy.findByRole('table').contains('tr', label);
const source = (label) => cy.contains('section', 'Sources tried').contains('li', label);

function fetchDetails({ profileUrl }) {
  cy.field('LinkedIn Profile URL').clear().type(`${profileUrl}{enter}`);
}

before(() => cy.task('resetServer', { simulators: ['prospeo', 'signalhire', 'apollo'] }));
beforeEach(() => cy.signIn());

it('finds a lead, marks a phone, and retries down to the phones that come late', () => {
  const mira = fictionalPerson(0);
  cy.visit(`/lead-details?linkedinUrl=${mira.profileUrl}`);
  row('Source').should('contain', 'Prospeo');
  row('Email1').should('contain', mira.workEmail);
  cy.findByRole('combobox', { name: 'Cell Phone verification' }).click();
  cy.findByRole('option', { name: 'Incorrect' }).click();
  cy.findByText('Verification status updated');

  cy.findByRole('button', { name: 'Retry' }).click();
  row('Source').should('contain', 'SignalHire');
  row('Cell Phone').should('contain', 'Incorrect');
  source('JobDiva').should('contain', 'Not set up.');
  cy.checkPage();

  control('apollo', 'holdPhones');
  cy.findByRole('button', { name: 'Retry' }).click();
  cy.findByText(/Apollo is looking for phone numbers/);
  row('Cell Phone').should('not.contain', mira.mobile);
  control('apollo', 'releasePhones');
  row('Cell Phone').should('contain', mira.mobile);
  control('apollo', 'calls', 'people/match').should('have.length', 1);

  cy.findByRole('link', { name: mira.name }).click();
  cy.contains('li', '214-555-0100').should('contain', 'Incorrect');
});

it('tells spent credits from a miss, and stays signed in when a key is refused', () => {
  control('prospeo', 'fail', { name: 'bad-key', times: 1 });
  control('apollo', 'fail', { name: 'no-credits', times: 1 });
  cy.viewport(390, 844);
  cy.visit('/lead-details');
  fetchDetails(fictionalPerson(9));
  source('Apollo').should('contain', 'Apollo is out of credits.');
  source('Prospeo').should('contain', 'refused the key');
  cy.checkPage();

  cy.findByRole('button', { name: 'Try again' }).click();
  cy.get('main').contains('Unable to find contact details for given profile');
  source('SignalHire').should('contain', 'it was not asked again');
});

it('searches by name, and has the person in the pool from then on', () => {
  const { firstName, lastName, name, city, personalEmail, profileUrl } = fictionalPerson(2);
  cy.visit(`/lead-search?firstName=${firstName}&lastName=${lastName}&city=${city}`);
  row(name).should('contain', 'SignalHire').and('contain', personalEmail);
  cy.checkPage();
  cy.findByRole('main').findByRole('button', { name: 'Search' }).click();
  row(name).should('contain', 'Talent pool');
  cy.api('GET', `/api/2.0/fetch-linkedin-candidate?linkedInUrl=${profileUrl}`)
    .its(0)
    .should('include', { email_list: personalEmail, city });
});
