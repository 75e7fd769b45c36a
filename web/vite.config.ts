import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

// Python runs in a worker, but some browsers hold a worker to the policy of its page.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const SERVICE_WORKER = "service-worker.js";

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
      injectTo: "head-prepend",
    },
  ],
};

/** Tells the service worker which files make up this release. */
const listRelease: Plugin = {
  name: "list-release",
  enforce: "post",
  generateBundle(_options, bundle) {
    const digest = (content: string | Uint8Array) => createHash("sha256").update(content).digest("base64");
    const digests = Object.values(bundle).map((file): [string, string] => [
      file.fileName,
      `sha256-${digest(file.type === "chunk" ? file.code : file.source)}`,
    ]);
    const release = {
      id: digest(digests.sort().join()),
      script: Object.keys(bundle).find((name) => /^assets\/index-.*\.js$/.test(name)),
      assets: Object.fromEntries(digests.filter(([name]) => name.startsWith("assets/"))),
    };
    const worker = bundle[SERVICE_WORKER];
    if (worker?.type !== "chunk") throw new Error(`${SERVICE_WORKER} was not built`);
    worker.code = `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`;
  },
};

// A host need not say how long a file is, and may give the length that it has when compressed.
const DOWNLOAD_SIZES = Object.fromEntries(
  ["interpreter", "stdlib", "libraries", "package", "parsers"].map((name) => [
    name,
    statSync(new URL(`.cache/packed/${name}.bin`, import.meta.url)).size,
  ]),
);

// Not every host knows that .mjs is a script.
const assetFileNames = ({ names }: { names: string[] }) =>
  `assets/[name]-[hash]${names[0]?.endsWith(".mjs") ? ".js" : "[extname]"}`;

export default defineConfig({
  base: "./",
  appType: "mpa",
  preview: { host: "127.0.0.1", port: 8000 },
  plugins: [contentSecurityPolicy, listRelease],
  define: { DOWNLOAD_SIZES },
  worker: { format: "es", rolldownOptions: { external: [/^node:/, "ws"], output: { assetFileNames } } },
  build: {
    outDir: "../site",
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: "index.html", offline: "src/worker/service-worker.ts" },
      output: {
        assetFileNames,
        entryFileNames: ({ name }) => (name === "offline" ? SERVICE_WORKER : "assets/[name]-[hash].js"),
      },
    },
  },
});
