// Serves `ui` on the loopback, as the webview's protocol would. Playwright's own interception
// takes seconds over this many small files.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { readJson } from "./host.js";
import { ROOT } from "./paths.js";

const { csp } = readJson(ROOT, "tauri.conf.json").app.security;
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

async function serve(request, response) {
  const file = new URL(request.url, "http://ui").pathname.slice(1) || "index.html";
  const body = await readFile(join(ROOT, "ui", file)).catch(() => null);
  if (!body) return response.writeHead(404).end();
  response.writeHead(200, {
    "content-type": TYPES[extname(file)],
    "content-security-policy": csp,
    "cache-control": "max-age=3600",
  });
  response.end(body);
}

async function start() {
  const server = createServer(serve).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

let origin;

export function pageOrigin() {
  origin ??= start();
  return origin;
}
