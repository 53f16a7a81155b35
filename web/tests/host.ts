import { join } from "node:path";

import { preview } from "vite";

/** Serves a folder as any static host would: under some path, and with no headers of lockon's. */
export async function plainHost(outDir = join(import.meta.dirname, "../dist")) {
  const server = await preview({
    configFile: false,
    base: "/under/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}
