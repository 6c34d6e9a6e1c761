import { once } from "node:events";
import { createServer } from "node:http";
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
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
