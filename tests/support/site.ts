import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

export const DIST = join(import.meta.dirname, "../../dist");
const SUB_PATH = "/some/sub-path";

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves the built site as a plain static host would, under a sub-path, on a free port. */
export async function serveSite(folder = DIST): Promise<Site> {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${SUB_PATH}/`)) {
      request.url = request.url.slice(SUB_PATH.length);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  const { port, close } = await listen(server);
  return { url: `http://127.0.0.1:${port}${SUB_PATH}/`, close };
}

/** Serves one page from another site than Lifeboard's, as a school or a forum would. */
export async function servePage(html: string) {
  const server = createServer((request, response) => {
    response.writeHead(request.url === "/" ? 200 : 204, { "content-type": "text/html" }).end(html);
  });
  const { port, close } = await listen(server);
  return { url: `http://localhost:${port}/`, [Symbol.asyncDispose]: close };
}

async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    server.close().closeAllConnections();
    await once(server, "close");
  };
  return { port: (server.address() as AddressInfo).port, close };
}
