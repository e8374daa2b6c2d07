// Where shared links lead, and how they are read.
//
// A teacher may have nothing but the script and a page of their own. So a guest's links lead back
// to that page, with a fragment that names the element: lesson.html#glass-arcade=2&record=…

/**
 * The options of a link: those after its `?`, and those after its `#`.
 * @param {{ search: string, hash: string }} link
 * @returns {Map<string, string>}
 */
function optionsOf(link) {
  return new Map(new URLSearchParams(`${link.search}&${link.hash.slice(1)}`));
}

/**
 * What links call a guest: its id, or else its place among the page's elements.
 * @param {HTMLElement} element
 * @returns {string}
 */
function nameInPage(element) {
  const all = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll("glass-arcade");
  return element.id || String(Array.prototype.indexOf.call(all, element) + 1);
}

/**
 * The address that the element's links start with.
 * @param {HTMLElement} element
 * @returns {string}
 */
function linkBase(element) {
  if (ownPage(element)) return location.href.split(/[?#]/)[0];
  const arcade = document.createElement("a");
  arcade.href = element.getAttribute("share-url") ?? "";
  if (element.getAttribute("share-url")) return arcade.href.split(/[?#]/)[0];
  // Some single-page sites keep their route in the fragment, as #/lesson.
  const route = /^#[/!][^?]*/.exec(location.hash);
  const name = encodeURIComponent(nameInPage(element));
  return `${location.href.split("#")[0]}${route ? `${route[0]}?` : "#"}glass-arcade=${name}`;
}

/**
 * The query in the page's address that is meant for this guest, if there is one.
 * @param {HTMLElement} element
 * @returns {string | undefined}
 */
function queryLinkedTo(element) {
  const options = new URLSearchParams(/[#?](glass-arcade=.*)/.exec(location.hash)?.[1]);
  if (options.get("glass-arcade") !== nameInPage(element)) return undefined;
  options.delete("glass-arcade");
  return options.toString();
}
