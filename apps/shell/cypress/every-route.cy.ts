// The routes come from the registry, so a new page or remote is checked without a line here.
const SIGNED_OUT_PATHS = ['/login', '/forgot-password', '/set-password'];
const QUERIES = { '/contacts': '?dice_id=1' };

const pageOfTitle = new Map();
let consoleErrors = [];

function visit(path) {
  cy.visit(path, { onBeforeLoad: (page) => (page.console.error = (...args) => consoleErrors.push(args)) });
}

/** As a link does, which spares loading the shell and axe for each route. */
function goTo(address) {
  cy.window().then((page) => {
    page.history.pushState(null, '', address);
    page.dispatchEvent(new page.PopStateEvent('popstate'));
  });
}

const preferColours = (value) =>
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params: { features: [{ name: 'prefers-color-scheme', value }] },
    }),
  );

function waitForContent() {
  cy.get('main h1').should('have.length', 1).and('not.contain', 'could not be loaded');
  cy.get('main').find('.MuiCircularProgress-root, .MuiSkeleton-root, [aria-busy=true]').should('not.exist');
}

/** `name` tells pages apart, since two addresses may show the same one. */
function checkShownPage(name) {
  waitForContent();
  cy.title().then((title) => {
    expect(pageOfTitle.get(title) ?? name, `the page called ${title}`).to.equal(name);
    pageOfTitle.set(title, name);
  });
  cy.checkPage();
  cy.checkKeyboard();
  cy.then(() => expect(consoleErrors, `console errors of ${name}`).to.deep.equal([]));
}

function eachRemoteRoute(check) {
  cy.request('/remotes.json').then(({ body: { remotes } }) => {
    visit('/no-such-page');
    for (const route of remotes.flatMap(({ routes }) => routes)) {
      goTo(route.path.replace(':id', '1') + (QUERIES[route.path] ?? ''));
      cy.title().should('equal', `${route.title} · Sourcedesk`);
      check(route);
    }
  });
}

before(() => {
  cy.task('resetServer', { simulators: ['unipile'] });
  cy.signIn();
  cy.linkAccount({ seats: ['recruiter'] });
  cy.api('POST', '/api/talent-pool/sample-data');
  cy.api('POST', '/api/dice', {
    name: 'Java',
    keywords: 'java',
    location: 'Dallas, TX',
    noOfResultsRequired: 3,
  });
});

afterEach(() => {
  consoleErrors = [];
  preferColours('light');
});

it('gives each page of the shell a title of its own, keyboard access and no axe violation', () => {
  cy.clearAllLocalStorage();
  for (const path of SIGNED_OUT_PATHS) {
    visit(path);
    checkShownPage(path);
  }
  cy.signIn();
  for (const path of ['/linkedin-account/return', '/no-such-page']) {
    visit(path);
    checkShownPage(path);
  }
});

it('does so for each route of each remote', () => {
  cy.signIn();
  eachRemoteRoute(({ expose, props }) => checkShownPage(JSON.stringify({ expose, props })));
});

it('fits each route on a phone, with no axe violation in the dark', () => {
  cy.signIn();
  cy.viewport(390, 844);
  preferColours('dark');
  eachRemoteRoute(() => {
    waitForContent();
    cy.get('html').should('have.css', 'color-scheme', 'dark');
    cy.checkPage();
  });
});
