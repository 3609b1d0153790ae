import { defineConfig } from 'cypress';
import { findFreePort } from '../processes/free-port';
import { SuiteServer, type ServerOptions, type SimulatorCommand } from './suite-server';

/** `app` is the app's folder, such as `apps/shell`. */
export function suiteConfig(app: string): Cypress.ConfigOptions {
  return defineConfig({
    viewportWidth: 1280,
    viewportHeight: 800,
    // Generous, so that a busy machine fails nothing. No test measures time.
    defaultCommandTimeout: 20_000,
    requestTimeout: 20_000,
    taskTimeout: 120_000,
    fixturesFolder: 'tools/fixtures',
    screenshotsFolder: `${app}/cypress/screenshots`,
    downloadsFolder: `${app}/cypress/downloads`,
    e2e: {
      specPattern: `${app}/cypress/*.cy.ts`,
      supportFile: 'tools/e2e/support/index.ts',
      async setupNodeEvents(on, config) {
        const server = new SuiteServer(await findFreePort());
        await server.reset({});
        on('task', {
          resetServer: (options: ServerOptions) => server.reset(options),
          simulator: (command: SimulatorCommand) => server.control(command),
          crashAndRestartServer: () => server.crashAndRestart(),
        });
        on('after:run', () => server.remove());
        return { ...config, baseUrl: server.origin };
      },
    },
  });
}
