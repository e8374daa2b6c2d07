const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

const DIST = path.resolve(process.env.ARCADE_DIST ?? path.join(__dirname, "../../../dist"));
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
};

/**
 * Serves `folder` under `prefix` on a free loopback port. `pages` adds files by their address,
 * and `headers` goes with every answer. While the result's `isDown` is set, nothing is answered.
 */
async function serve({ folder = DIST, prefix = "/", pages = {}, headers = {} } = {}) {
  const server = http.createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const address = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const name = address.endsWith("/") ? `${address}index.html` : address;
    const file = path.join(folder, path.normalize(`/${name.slice(prefix.length)}`));
    const body = pages[name] ?? (name.startsWith(prefix) && fs.existsSync(file) ? fs.readFileSync(file) : undefined);
    const missing = name === "/favicon.ico" ? 204 : 404;
    response.writeHead(body === undefined ? missing : 200, {
      "content-type": TYPES[path.extname(name)] ?? "application/octet-stream",
      ...headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const site = { url: `http://127.0.0.1:${server.address().port}${prefix}`, pages, close, isDown: false };
  return site;
}

/** A loopback port for another program to listen on. */
async function freePort() {
  const { url, close } = await serve();
  close();
  return Number(new URL(url).port);
}

module.exports = { DIST, freePort, serve };
