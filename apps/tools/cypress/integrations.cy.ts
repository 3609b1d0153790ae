const card = () => cy.findByRole('article', { name: 'Prospeo' });

function saveWith(button, values) {
  card().findByRole('button', { name: button }).click();
  for (const [label, text] of Object.entries(values)) cy.field(label).type(text);
  cy.findByRole('button', { name: 'Save' }).click();
  cy.findByRole('dialog').should('not.exist');
}

before(() => cy.task('resetServer', { simulators: ['prospeo'], settings: { PROSPEO_API_KEY: '' } }));

it('enters a wrong key and then the right one, caps the vendor and removes it', () => {
  cy.signIn();
  cy.visit('/settings');
  saveWith('Set up', { 'API key': 'mistyped' });
  card().should('contain', 'Prospeo refused the key.').and('contain', 'Failing');

  cy.task('simulator', ['prospeo', 'settings']).then(({ PROSPEO_API_KEY }) =>
    saveWith('Edit', { 'API key': PROSPEO_API_KEY, 'Monthly cap': '1,000' }),
  );
  card()
    .should('contain', '5,000 credits are left.')
    .and('contain', 'Working')
    .and('contain', '0 of 1,000 credits');
  cy.checkPage();

  card().findByRole('button', { name: 'Remove' }).click();
  cy.findByRole('dialog').findByRole('button', { name: 'Remove' }).click();
  card().should('contain', 'Not set up');
});
