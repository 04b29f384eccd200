// The released seeds and saves give the same games in a browser as in the terminal.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect } from "@playwright/test";

import { dist, native, repository } from "./browser.js";
import { test } from "./player.js";

const fixtures = join(repository, "tests/fixtures");

/** Less what only somebody playing by hand gets. */
const essence = (data) => ({
  ...data,
  autosave: undefined,
  share: undefined,
  ranked: undefined,
  text: undefined,
  events: data.events?.map(({ type }) => type),
});

for (const seed of ["0", "1", "42", "9007199254740991", "18446744073709551615"]) {
  test(`seed ${seed}`, async ({ player }) => {
    const lines = [
      `battle --seed ${seed} --set life=200`,
      "auto random",
      "restart",
      "sim Rabbit Rabbit --strategy random --battles 100",
      "battle TeaLady CasinoGoose",
      "auto",
      "odds Rabbit ScubaArgentine --strategy ^",
      "hangman",
      "e",
      "give up",
      "puzzle",
      "hint",
      "puzzle 4 --difficulty hard",
      `adventure --seed ${seed}`,
      "take cardigan",
      "up",
      "west",
      "auto",
      `gauntlet --seed ${seed}`,
      "2",
      "1",
      "auto",
      "3",
      "1",
      "auto",
      "daily gauntlet --date 2027-01-01",
      "daily word --date 2028-02-29",
      "give up",
      "daily board --date 2027-01-01",
    ];
    const expected = native("debug", lines);
    await player.open();
    for (const [place, line] of lines.entries()) {
      await player.type(line);
      expect(essence(await player.data()), line).toEqual(essence(expected[place]));
    }
  });
}

test("every released save", async ({ player, page }) => {
  const saves = readdirSync(fixtures).filter((name) => name.endsWith(".dw"));
  const expected = native(
    "debug",
    saves.map((name) => `load ${name}`),
    { cwd: fixtures },
  );
  expect(saves.length).toBeGreaterThan(8);
  await player.open();
  for (const [place, name] of saves.entries()) {
    await page.getByLabel("Open a file").setInputFiles(join(fixtures, name));
    await expect(player.log).toContainText(`load ${name}`);
    expect(essence(await player.position()), name).toEqual(essence(expected[place]));
    await player.tap("Games");
  }
});

test("the engine is under 2 MB, gzipped", () => {
  const engine = readdirSync(join(dist, "assets")).find((name) => name.endsWith(".wasm"));
  expect(gzipSync(readFileSync(join(dist, "assets", engine))).length).toBeLessThan(2_000_000);
});
