// The page's size and speed, against the release build of the terminal's program on one thread.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { dist, host, launchOptions, native, repository } from "../tests/browser.js";

const WORKLOADS = {
  "sim of the grotto":
    'sim Rabbit ScubaArgentine --strategy "% if life < 60; *; / if enemy.life % 10 >= 5; ^" --battles 3000000 --seed 1',
  "sim with reactions": "sim TorchDame TheDamp --creatures duel.toml --battles 100000 --seed 1",
  "sim of a party": "sim Company Ambush --creatures party.toml --battles 50000 --seed 1",
  "odds of the grotto": "odds Rabbit ScubaArgentine",
  "odds of two dragons": "odds Dragon Dragon",
  "odds past the budget": "odds WereRabbit NightShift --seed 1",
};
const RUNS = 3;

for (const name of readdirSync(`${dist}/assets`)) {
  console.log(
    `${name}: ${(gzipSync(readFileSync(`${dist}/assets/${name}`)).length / 1e6).toFixed(3)} MB gzipped`,
  );
}

const [site, browser] = [await host(), await chromium.launch(launchOptions)];
const page = await browser.newPage({ serviceWorkers: "block" });
let release;
const held = new Promise((resolve) => (release = resolve));
await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
await page.goto(site.address);
await page.getByRole("button", { name: "Daily Word" }).waitFor();
console.log(
  `first screen, with the engine held back: ${(await page.evaluate(() => performance.now())).toFixed(0)} ms`,
);
release();

/** From Enter until the frame that shows the answer, in milliseconds. */
const timed = (line) =>
  page.evaluate(async (line) => {
    const [box, start] = [document.querySelector("[aria-label=Command]"), performance.now()];
    const answered = new Promise((done) =>
      new MutationObserver(done).observe(document.querySelector("[role=log]"), { childList: true }),
    );
    box.value = line;
    box.form.requestSubmit();
    await answered;
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, line);

for (const [setup, moves] of [
  [["battle --set life=9000"], Array(20).fill("%")],
  [
    ["gauntlet --seed 11", "1", "1"],
    ["%", "^", "%", "/", "%", "/"],
  ],
  [["adventure --seed 1", "take cardigan"], Array(10).fill(["up", "down"]).flat()],
  [["puzzle 4 --seed 1"], Array(10).fill(["up", "down"]).flat()],
  [["hangman --word abcdefghijk"], [..."abcdefghij"]],
]) {
  for (const line of setup) await timed(line);
  const times = [];
  for (const line of moves) times.push(await timed(line));
  times.sort((one, other) => one - other);
  console.log(
    `a move in ${setup[0]}: ${times[times.length >> 1].toFixed(0)} ms, at most ${times.at(-1).toFixed(0)}`,
  );
}

const examples = join(repository, "examples");
await page.getByRole("button", { name: "Games" }).click();
await page
  .getByLabel("Open a file")
  .setInputFiles(["duel.toml", "party.toml"].map((name) => join(examples, name)));
await page.getByRole("log").getByText("check party.toml").waitFor();
for (const [workload, line] of Object.entries(WORKLOADS)) {
  const [inBrowser, natively] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    inBrowser.push(await timed(line));
    const start = performance.now();
    native("release", [line], { cwd: examples });
    natively.push(performance.now() - start);
  }
  const [first, best, baseline] = [inBrowser[0], Math.min(...inBrowser), Math.min(...natively)];
  const ratio = (time) => `${time.toFixed(0)} ms (${(time / baseline).toFixed(1)}×)`;
  console.log(`${workload}: ${ratio(first)} the first time, then ${ratio(best)}`);
}

const imp = (_, number) =>
  `[[creatures]]\nname = "Imp${number}"\nextends = "Rabbit"\nlife = ${number + 10}\n`;
await page.goto(`${site.address}#workshop`);
for (const size of [2, 300]) {
  const buffer = Buffer.from(Array.from({ length: size }, imp).join("\n"));
  await page
    .getByLabel("Add files")
    .setInputFiles({ name: `imps-${size}.toml`, mimeType: "text/plain", buffer });
  await page
    .locator(".command", { hasText: `tournament` })
    .filter({ hasText: `imps-${size}` })
    .waitFor();
  await page.locator(".cm-content").press("ControlOrMeta+End");
  const [drawn, answered] = [[], []];
  for (let key = 0; key < 9; key++) {
    const timing = page.evaluate(async () => {
      const { timeStamp } = await new Promise((pressed) =>
        addEventListener("keydown", pressed, { once: true }),
      );
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const frame = performance.now() - timeStamp;
      while (document.querySelector(".panel[aria-busy=false]:has(output)"))
        await new Promise(requestAnimationFrame);
      while (document.querySelector(".panel[aria-busy=true]:has(output)"))
        await new Promise(requestAnimationFrame);
      return [frame, performance.now() - timeStamp];
    });
    await page.evaluate(() => undefined);
    await page.keyboard.press("Enter");
    (await timing).forEach((time, place) => [drawn, answered][place].push(time));
  }
  const [key, chance] = [drawn, answered].map((times) =>
    times.sort((one, other) => one - other)[4].toFixed(0),
  );
  console.log(
    `the workshop, with ${size} creatures: a key ${key} ms, the chance to win to ±0.5 points ${chance} ms`,
  );
}
await browser.close();
site.close();
