import { release } from './release-command';

it.each([
  ['promote leads --hold', 'promote takes no --hold.'],
  ['rollback leads --canary 10', 'rollback takes no --canary.'],
  ['retire leads 1.0.0', 'retire takes no --version.'],
  ['publish dist/leads --canry 10', "Unknown option '--canry'."],
  ['list --token -x7', '--token needs a value. Write one that starts with a dash as --token=-value.'],
  ['publish', 'Name the folder of a build.'],
])('refuses "%s" before it calls the server', (line, message) =>
  expect(release.run(line.split(' '))).rejects.toThrow(message),
);
