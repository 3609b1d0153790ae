import { release } from './release-command';

it.each([
  ['promote leads --hold', 'promote takes no --hold.'],
  ['rollback leads --canary 10', 'rollback takes no --canary.'],
  ['retire leads 1.0.0', 'retire takes no --version.'],
  ['publish dist/leads --canry 10', "Unknown option '--canry'."],
  ['publish', 'Name the folder of a build.'],
])('refuses "%s" before it calls the server', (line, message) =>
  expect(release.run(line.split(' '))).rejects.toThrow(message),
);
