export default function tearDownDatabase() {
  globalThis.testPostgres?.stop();
}
