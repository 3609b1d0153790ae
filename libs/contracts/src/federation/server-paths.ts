/** Paths that the server answers itself. Any other path is a page of the shell. */
const SERVER_PATHS = [
  '/api',
  '/assets',
  '/remotes',
  '/scrape',
  '/files',
  '/file_urls',
  '/generate-poster',
  '/download-poster',
  '/config.json',
  '/remotes.json',
  '/sw.js',
] as const;

export function isServerPath(path: string): boolean {
  return SERVER_PATHS.some((prefix) => path === prefix || path.startsWith(`${prefix}/`));
}
