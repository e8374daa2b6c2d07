// The arcade's own page: keeps the address bar and the element's attributes in step.

/** These belong to the visit rather than to the game, so they follow the player from screen to screen. */
const LASTING_OPTIONS = ["lang", "theme", "sound", "ui", "save", "assist"];

/**
 * The options of a link: those after its `?`, and those after its `#`.
 * @param {{ search: string, hash: string }} link
 * @returns {Map<string, string>}
 */
function optionsOf(link) {
  return new Map(new URLSearchParams(`${link.search}&${link.hash.slice(1)}`));
}

/**
 * @param {HTMLElement} element
 * @param {Map<string, string>} options
 */
function setOptions(element, options) {
  for (const name of OPTIONS) {
    const value = options.get(name);
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** @param {HTMLElement} element */
function adoptPage(element) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body{margin:0}glass-arcade{height:100dvh;max-height:none;--arcade-radius:0}");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const followAddress = () => setOptions(element, optionsOf(location));
  followAddress();
  addEventListener("popstate", followAddress);

  element.addEventListener("arcade-navigate", (event) => {
    const { link, title, lang, isNewPlace } = /** @type {CustomEvent} */ (event).detail;
    document.title = title;
    document.documentElement.lang = lang;
    if (element.dataset.page !== "arcade") return;
    const address = new URL(location.href.split(/[?#]/)[0] + link);
    for (const name of LASTING_OPTIONS) {
      const value = element.getAttribute(name);
      if (value !== null) address.searchParams.set(name, value);
    }
    setOptions(element, optionsOf(address));
    try {
      history[isNewPlace ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // A sandboxed frame may not change its address, and the game does not depend on that.
    }
  });
}
