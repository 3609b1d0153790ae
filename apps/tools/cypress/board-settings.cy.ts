before(() => cy.task('resetServer', { simulators: ['apify'] }));

it('names an actor, tries it, maps its rows and saves it', () => {
  cy.signIn();
  cy.visit('/settings/job-boards');
  cy.findByRole('listitem', { name: 'Indeed' })
    .should('contain', 'Answered by your talent pool')
    .findByRole('link', { name: 'Name an actor' })
    .click();
  cy.field('Actor').type('example/resume-search');
  cy.findByRole('button', { name: 'Run trial' }).click();
  cy.contains('The mapping finds 0 people in 5 rows.');
  cy.field('Full name').type('name');
  cy.contains('The mapping finds 5 people in 5 rows.');
  cy.checkPage();

  cy.findByRole('button', { name: 'Save actor' }).click();
  cy.findByRole('listitem', { name: 'Indeed' })
    .should('contain', 'Answered by Apify (example/resume-search)')
    .and('contain', 'leaves out Radius, Country, CV Last Updated.');
  cy.checkPage();
});
