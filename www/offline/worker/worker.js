// The service worker. It keeps one whole release of the arcade's page, and answers for nothing else.
//
// An open page has all that it needs in memory, and games are saved elsewhere. So a new release can take
// the old one's place at any moment, and shows the next time that the page is opened.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long the network gets to send the page, before the kept one is used. */
const MAX_WAIT_MILLIS = 3000;

const FOLDER = worker.registration.scope;
const PAGE = `${FOLDER}index.html`;
const FILES = [RELEASE.script, ...RELEASE.others].map((name) => FOLDER + name);
/** Caches belong to the whole site, which may have other arcades in other folders. */
const OUR_CACHES = `glass-arcade ${FOLDER} `;
const CACHE = OUR_CACHES + RELEASE.name;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  const isPage = mode === "navigate" && [FOLDER, PAGE].includes(url.split(/[?#]/)[0]);
  if (isPage) event.respondWith(newestPage(event.request));
  else if (FILES.includes(url)) event.respondWith(kept(url).then((file) => file ?? fetch(event.request)));
});

/** Fails unless all of it arrives, as it may not while a site is being uploaded. The old release then stays. */
async function keepRelease() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(RELEASE.script)) throw new Error("index.html is not the page of this release");
  const cache = await caches.open(CACHE);
  const script = new Request(FILES[0], { cache: "no-cache", integrity: RELEASE.integrity });
  await cache.addAll([script, ...FILES.slice(1).map((file) => new Request(file, { cache: "no-cache" }))]);
  // Some hosts redirect index.html to its folder, and a browser opens no page that remembers a redirect.
  await cache.put(PAGE, new Response(text, { headers: page.headers }));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/**
 * The network comes first, so that a new release shows at once, and so does whatever replaces the arcade.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MILLIS));
  const answer = await Promise.race([fresh.catch(() => undefined), timeUp]);
  return answer && answer.status < 500 ? answer : ((await kept(PAGE)) ?? fresh);
}
