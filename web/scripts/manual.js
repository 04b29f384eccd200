// Turns the manual's pages for authors into HTML for the workshop, which also takes examples from them.
import { readFileSync, writeFileSync } from "node:fs";

import { marked } from "marked";

const PAGES = ["creatures", "creature-format", "parties", "balancing", "gauntlets", "adventures", "scripts"];

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function page(name) {
  const renderer = new marked.Renderer();
  renderer.heading = ({ depth, text, tokens }) =>
    `<h${depth + 1} data-anchor="${anchorOf(text)}">${renderer.parser.parseInline(tokens)}</h${depth + 1}>`;
  // A link to a page that is not here is only its words.
  renderer.link = ({ href, tokens }) => {
    const [path, anchor = ""] = href.split("#");
    const [target, words] = [path.replace(".md", "") || name, renderer.parser.parseInline(tokens)];
    return PAGES.includes(target) ? `<a href="#workshop" data-to="${target}#${anchor}">${words}</a>` : words;
  };
  const tokens = marked.lexer(readFileSync(`../docs/${name}.md`, "utf8"));
  const first = (language) => tokens.find(({ lang }) => lang === language)?.text.concat("\n") ?? "";
  // What scrolls must be within the keyboard's reach.
  const html = marked.parser(tokens, { renderer }).replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">');
  return [name, { title: tokens[0].text, html, toml: first("toml"), dw: first("dw") }];
}

writeFileSync(
  "src/generated/manual.ts",
  `export const MANUAL = ${JSON.stringify(Object.fromEntries(PAGES.map(page)))};\n`,
);
