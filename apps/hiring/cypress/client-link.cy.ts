before(() => cy.task('resetServer', {}));

it('takes a person to the client and their answer back, until the link is revoked', () => {
  cy.signIn();
  cy.api('POST', '/api/talent-pool/sample-data');
  cy.api('POST', '/api/job-orders', { title: 'Java Developer', client: 'Acme' }).as('job');
  cy.api('GET', '/api/candidates?q=java&limit=2').its('candidates').as('people');

  cy.then(function () {
    const [{ name }, other] = this.people;
    const job = `/jobs/${this.job.id}`;
    cy.api('POST', `/api/job-orders/${this.job.id}/candidates`, {
      personIds: this.people.map(({ id }) => id),
    });

    cy.visit(job);
    cy.findByRole('button', { name: `Move ${name}` }).click();
    cy.findByRole('menuitem', { name: 'Submitted' }).click();
    cy.field(`Write-up for ${name} (optional)`).type('Knows Node.js well. Wants $65/hr, call 214-555-0142');
    cy.findAllByRole('option').last().click().invoke('text').as('struck', { type: 'static' });
    cy.checkPage();
    cy.findByRole('button', { name: 'Move to Submitted' }).click();
    cy.findByRole('dialog').should('not.exist');

    cy.findByRole('tab', { name: 'Client' }).click();
    cy.findByText('Resume text shown');
    cy.findByRole('link', { name: 'Preview' }).click();
    cy.findByRole('article', { name }).should(
      'contain',
      'Knows Node.js well. Wants [removed], call [removed]',
    );
    cy.findByRole('button', { name: 'Request interview' }).should('be.disabled');
    cy.findByRole('link', { name: 'Back to job' }).click();
    cy.findByRole('button', { name: 'New link' }).click();
    cy.field('Recipient').type('Dana{enter}');
    cy.findByRole('button', { name: /\/review#/ })
      .invoke('text')
      .then((url) => {
        cy.findByRole('button', { name: 'Done' }).click();
        cy.findByText('Not opened yet');
        cy.checkPage();

        cy.clearAllLocalStorage();
        cy.viewport(390, 844);
        cy.visit(url);
        cy.findByRole('button', { name: 'Full profile' }).click();
        cy.get('body').should('not.contain', other.name).and('not.contain', '@');
        cy.get('article').should('not.contain', this.struck);
        cy.get('nav').should('not.exist');
        cy.checkPage();
        cy.findByRole('button', { name: 'Pass' }).click();
        cy.findByRole('dialog').findByRole('button', { name: 'Pass' }).click();
        cy.findByText('Passed');
        cy.findByRole('button', { name: 'Request interview' }).click();
        cy.findByRole('textbox').type('<b>Tuesday</b> at ten');
        cy.findByRole('button', { name: 'Send request' }).click();
        cy.findByText('To interview');

        cy.signIn();
        cy.viewport(1280, 800);
        cy.visit('/today');
        cy.findByText('<b>Tuesday</b> at ten');
        cy.findByRole('button', { name: 'Mark these as seen' }).click();
        cy.findByText('No new answers on your jobs.');

        cy.visit(job);
        cy.contains('li', name).should('contain', 'Dana: <b>Tuesday</b> at ten');
        cy.findByRole('tab', { name: 'Client' }).click();
        cy.findByText(/^Last opened/);
        cy.findByRole('button', { name: 'Revoke link: Dana' }).click();
        cy.findByRole('dialog').findByRole('button', { name: 'Revoke' }).click();
        cy.findByText('Revoked');
        cy.visit(url);
        cy.findByRole('heading', { name: 'This link does not work' });
      });
  });
});
