import { defineConfig, type Plugin } from "vite";

/** The browser itself then holds the page to its promise that nothing leaves it. */
const noOutsideRequests: Plugin = {
  name: "no-outside-requests",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

export default defineConfig({
  base: "./",
  // These let the engine use every core. On a host that lacks them, the service worker adds them.
  server: { headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" } },
  plugins: [noOutsideRequests],
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.txt" } },
});
