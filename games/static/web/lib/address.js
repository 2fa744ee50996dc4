/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) reopen();
  else location.hash = path;
}

/** Goes there, leaving no step for the Back button. @param {string} path */
export const redirect = (path) => location.replace(`#${path}`);

/** Opens the current screen afresh. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));
