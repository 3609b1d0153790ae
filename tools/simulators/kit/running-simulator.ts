/** A stand-in for an outside service, on loopback. Its controls are plain functions of JSON values, so Cypress can call them. */
export interface RunningSimulator {
  /** The variables that point Sourcedesk at it. */
  settings: Record<string, string>;
  /** Back to the state that it started in. */
  reset(): void;
  stop(): Promise<void>;
}

export type StartSimulator = () => Promise<RunningSimulator>;

/** A closed port, so that without a DNS simulator no look-up leaves the machine. */
const NO_DNS = { DNS_SERVERS: '127.0.0.1:9' };

export function settingsFor(simulators: RunningSimulator[]): Record<string, string> {
  return simulators.reduce<Record<string, string>>((all, { settings }) => ({ ...all, ...settings }), NO_DNS);
}
