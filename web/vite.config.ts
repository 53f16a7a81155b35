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
  plugins: [noOutsideRequests],
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.txt" } },
});
