// What the element notices of the page around it.

/**
 * Signals when the element goes out of sight, and when its size or its colours may have changed.
 * @param {Element} root
 * @param {(name: Signal) => void} send
 * @param {AbortSignal} signal Ends the observing.
 */
function observeSurroundings(root, send, signal) {
  let isOnScreen = true;
  let wasInSight = true;
  const look = () => {
    const isInSight = isOnScreen && !document.hidden && document.visibilityState !== "hidden";
    if (isInSight !== wasInSight) send(isInSight ? "shown" : "hidden");
    wasInSight = isInSight;
  };
  const redraw = () => send("resized");
  let hasPainted = false;
  // This is first called just after the first frame.
  const sight = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    look();
    if (!hasPainted) send("painted");
    hasPainted = true;
  });
  // The signal above redraws too, so a size that settles during the first frame can wait for it.
  const size = new ResizeObserver(() => hasPainted && redraw());
  for (const observer of [sight, size]) {
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  // On a slow machine, a click can come before the observer has seen the scrolling.
  const touch = () => {
    isOnScreen = true;
    look();
  };
  root.addEventListener("pointerdown", touch, { capture: true, signal });
  document.addEventListener("visibilitychange", look, { signal });
  addEventListener("pagehide", () => send("hidden"), { signal });
  addEventListener("pageshow", () => wasInSight && send("shown"), { signal });
  // Zooming changes the pixel ratio, though perhaps not the element's size.
  addEventListener("resize", redraw, { signal });
  for (const query of ["prefers-color-scheme: dark", "forced-colors: active", "prefers-contrast: more"]) {
    matchMedia(`(${query})`).addEventListener("change", redraw, { signal });
  }
  look();
}

/**
 * The arcade's own pages have no language of their own: they follow the reader's.
 * @param {HTMLElement} element
 * @returns {string}
 */
function languageAround(element) {
  if (ownPage(element)) return navigator.language;
  const nearest = element.parentElement?.closest("[lang]") ?? document.documentElement;
  return nearest.getAttribute("lang") || navigator.language;
}
