import type { RunningSimulator } from '../simulators/kit/running-simulator';

/** Runs a simulator for the tests of one file, reset after each. Call it before `useTestServer`. */
export function useSimulator<Simulator extends RunningSimulator>(start: () => Promise<Simulator>): Simulator {
  const simulator = {} as Simulator;
  beforeAll(async () => void Object.assign(simulator, await start()));
  afterEach(() => simulator.reset());
  afterAll(() => simulator.stop());
  return simulator;
}
