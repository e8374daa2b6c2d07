// The arcade's own pages, which the element fills and whose address gives its options.

/**
 * Which of the arcade's own pages the element is, unless it is a guest in somebody else's.
 * @param {HTMLElement} element
 */
function ownPage(element) {
  const { page } = element.dataset;
  return page === "arcade" || page === "embed" ? page : undefined;
}

/**
 * @param {HTMLElement} element
 * @param {Map<string, string>} options
 */
function setOptions(element, options) {
  for (const name of OPTIONS) setOption(element, name, options.get(name));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setOption(element, name, value) {
  if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** The number of the present place in the tab's history. Each entry keeps its own as its state. */
let placeNumber = 0;

/** @param {HTMLElement} element */
function followAddress(element) {
  placeNumber = history.state ?? placeNumber + 1;
  setOptions(element, optionsOf(location));
}

/**
 * Back closes a dialog rather than leave the screen under it. A page cannot refuse that step, so it
 * goes forward again, and closes the dialog when it has arrived.
 * @param {HTMLElement} element
 */
function followHistory(element) {
  const backdrop = element.shadowRoot?.querySelector(".layer:not([inert]) > .backdrop");
  if (backdrop && history.state === placeNumber - 1) history.forward();
  else if (backdrop && history.state === placeNumber) /** @type {HTMLElement} */ (backdrop).click();
  else followAddress(element);
}

/** @param {import("./glass-arcade").GlassArcadeElement} element */
function adoptPage(element) {
  followAddress(element);
  addEventListener("popstate", () => followHistory(element));
  if (ownPage(element) === "embed" && parent !== window) serveParent(element);
  if (!isModernBrowser()) return;
  const sheet = styleSheet("body{margin:0}glass-arcade{height:100vh;height:100dvh;--arcade-radius:0}");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * Keeps the tab's title, the address bar and the attributes in step with where the player is.
 * @param {HTMLElement} element
 * @param {{ link: string, title: string, lang: string, isNewPlace: boolean, overruled: string }} place
 */
function showPlace(element, { link, title, lang, isNewPlace, overruled }) {
  if (!ownPage(element)) return;
  document.title = title;
  document.documentElement.lang = lang;
  // A frame shares its parent's history, which is not the frame's to add to.
  if (ownPage(element) === "embed") return;
  const address = new URL(linkBase(element) + link);
  for (const name of LASTING_OPTIONS) {
    const value = element.getAttribute(name);
    if (value !== null && !overruled.split(" ").includes(name)) address.searchParams.set(name, value);
  }
  setOptions(element, optionsOf(address));
  try {
    if (isNewPlace) history.pushState(++placeNumber, "", address);
    else history.replaceState(placeNumber, "", address);
  } catch {
    // A sandboxed frame may not change its address, and the game does not depend on that.
  }
}
