// Turns Vite's output into the two forms of the page, each under a policy that lets only its own code run.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { build } from "vite";

const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
const sha256 = (text, encoding) => createHash("sha256").update(text).digest(encoding);

/** `own` is the source that stands for the page's other files, if it has any. */
function withPolicy(html, { script, style, own }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `worker-src blob: ${own}`,
    `connect-src blob: ${own}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace(
    "<!-- policy -->",
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
  );
}

const built = readFileSync("dist/index.html", "utf8").replaceAll(" crossorigin", "");
const hosted = withPolicy(built, { script: "'self'", style: "'self'", own: "'self'" });
writeFileSync("dist/index.html", hosted);

const release = { version: sha256(hosted + assets.join(), "hex").slice(0, 12), files: ["./", ...assets] };
const keeper = readFileSync("offline.js", "utf8");
writeFileSync("dist/offline.js", `const release = ${JSON.stringify(release)};\n${keeper}`);

// The one-file form cannot fetch the workshop when it is wanted, so it has a bundle of its own, with all in it.
const { output } = await build({
  logLevel: "error",
  build: { write: false, cssCodeSplit: false, rolldownOptions: { output: { codeSplitting: false } } },
});
function asset(extension) {
  const { code, source } = output.find(({ fileName }) => fileName.endsWith(extension));
  return code ?? source;
}

// Neither of these may end the element that the script stands in.
const script = asset(".js").toString().replaceAll("</script", "<\\/script").replaceAll("<!--", "\\x3c!--");
const style = asset(".css").toString();
const engine = gzipSync(asset(".wasm"), { level: 9 }).toString("base64");
const hashed = (text) => `'sha256-${sha256(text, "base64")}'`;
const whole = withPolicy(built, { script: hashed(script), style: hashed(style), own: "" })
  .replace(/<script type="module".*?<\/script>/, "")
  .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
  .replace(
    "</body>",
    () =>
      `<script type="module">${script}</script><script type="text/plain" id="engine">${engine}</script></body>`,
  );
writeFileSync("dist/dwemthy.html", whole);
