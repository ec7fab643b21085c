// A plain file server on loopback. It shows the built site in a sub-folder, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../../target", import.meta.url));
export const SITE = join(TARGET, "web");

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A test may change `root`, to put another version in the site's place. */
export async function serve() {
  const site = { root: SITE, bytesSent: 0 };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const name = pathname.slice(FOLDER.length) || "index.html";
    const bytes = await readFile(join(site.root, name)).catch(() => undefined);
    if (!pathname.startsWith(FOLDER) || !bytes) return response.writeHead(404).end();
    site.bytesSent += bytes.length;
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}
