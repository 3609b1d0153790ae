const rowOf = (source) => cy.findByRole('cell', { name: source }).parent();

function verify(address) {
  cy.field('Email Address').clear().type(`${address}{enter}`);
}

before(() => cy.task('resetServer', { simulators: ['mail-servers', 'zerobounce', 'hunter'] }));
beforeEach(() => cy.signIn());

it('offers the address that a typo meant, and shows a failing vendor beside the verdict', () => {
  cy.visit('/verify-email?email=mira.holt%40example.con');
  cy.findByText('mira.holt@example.con will bounce');

  cy.task('simulator', ['hunter', 'fail', { name: 'no-credits', times: 1 }]);
  cy.findByRole('button', { name: 'Check mira.holt@example.com instead' }).click();
  cy.findByText('mira.holt@example.com is safe to write to');
  rowOf('Built-in').should('contain', 'refuses a made-up one');
  rowOf('ZeroBounce').findByText('valid');
  rowOf('Hunter').should('contain', 'failed').and('contain', 'Hunter is out of credits.');
  cy.checkPage();

  cy.viewport(390, 844);
  verify('mira@greylist.example');
  rowOf('Built-in').should('contain', 'unknown').and('contain', 'greylisting');
  cy.checkPage();
});

it("keeps the verdict on the person's page", () => {
  cy.api('POST', '/api/talent-pool/sample-data');
  cy.api('GET', '/api/candidates?limit=1').then(({ candidates: [{ id, emails }] }) => {
    cy.visit(`/talent-pool/${id}`);
    cy.findByRole('link', { name: `Verify ${emails[0]}` }).click();
    cy.findByText('Email verification complete');
    cy.go('back');
    cy.findByRole('link', { name: emails[0] }).closest('li').should('contain', 'valid Checked');
  });
});
