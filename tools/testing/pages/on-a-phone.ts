/** Runs `test` in a window that media queries take for a phone's. */
export async function onAPhone(test) {
  window.matchMedia = (query) => ({
    matches: query.includes('max-width'),
    addEventListener() {},
    removeEventListener() {},
    addListener() {},
    removeListener() {},
  });
  try {
    await test();
  } finally {
    delete window.matchMedia;
  }
}
