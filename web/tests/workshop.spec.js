// Writing, and the answers beside it.
import { dirname } from "node:path";

import { expect } from "@playwright/test";

import { LAMP, test } from "./author.js";
import { inAShell } from "./browser.js";

const HEALERS = LAMP.replace('damage = "1d6 + 1"', "gain.life = 1").replace(
  'damage = "1d6"',
  "gain.life = 1",
);

test("a player never fetches the editor", async ({ player, page, isHosted }) => {
  test.skip(!isHosted, "the one file has it all");
  const fetched = [];
  page.on("request", (request) => /Workshop/.test(request.url()) && fetched.push(request.url()));
  await (await player.open()).type("battle", "quit");
  expect(fetched).toEqual([]);
  await page.getByRole("link", { name: "Open the workshop" }).click();
  await expect(page.getByRole("button", { name: /^Answers 3\d\.\d%/ })).toBeVisible();
  expect(fetched).not.toEqual([]);
});

test("each answer is what its command gives in a shell", async ({ author }) => {
  await (await author.open()).write(LAMP.replace('"Lamp"', `"=Lamp's $HOME"`));
  const folder = dirname((await author.downloaded("Download")).path);
  await author.view("Answers");
  const line = await author.answered("Chance to win", /HOME.*40000/);
  const { win_rate, lengths } = JSON.parse(inAShell(`${line} --json`, folder));
  await expect(author.chance).toHaveText(`${(100 * win_rate).toFixed(1)}%`);
  for (const title of ["Chance to win", "Tune a trait", "Tournament"]) {
    const csv = inAShell(`${await author.answered(title)} --csv`, folder);
    expect((await author.downloaded(`CSV: ${title}`)).bytes.toString()).toBe(csv);
    expect(csv).toContain("'=Lamp");
  }
  const rows = async (title) =>
    (await author.downloaded(`CSV: ${title}`)).bytes
      .toString()
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split(","));
  expect((await rows("How long they take")).map(([, count]) => Number(count))).toEqual(
    lengths.map(({ battles }) => battles),
  );
  const [[, , ...won]] = await rows("How fights end");
  expect(inAShell(`${line} --csv`, folder)).toContain(won.join());
  const { win } = JSON.parse(inAShell(`${await author.answered("With best play")} --json`, folder));
  await expect(author.panel("With best play")).toContainText(`${(100 * win).toFixed(1)}% exact`);
});

test("a mistake is underlined with its help, and the last good answer stays", async ({ author, page }) => {
  await (await author.open()).answered("Chance to win", "40000");
  const good = await author.chance.textContent();
  await author.write(LAMP.replace('{ damage = "1d6" }', '{ help = "🪔🪔", damage = "1d6 + wepon" }'));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("wepon");
  await expect(author.mistakes).toContainText("did you mean weapon?");
  await page.locator(".cm-lintRange-error").hover();
  await expect(page.locator(".cm-tooltip-lint")).toContainText("did you mean `weapon`?");
  for (const [text, words] of [
    ["[[", "lamp.toml:1"],
    ["", "is empty"],
  ]) {
    await author.write(text);
    await expect(author.mistakes).toContainText(words);
    await expect(author.panel("Chance to win")).toContainText("the last good answer");
    await expect(author.chance).toHaveText(good);
  }
  await author.write(LAMP.replace("life = 36", "life = 1"));
  await expect(author.chance).toHaveText("100.0%");
});

test("an edit calls off the work before it", async ({ author, page }) => {
  await (await author.open()).write(HEALERS.replace("life = 36", "life = 36\non.emerge.set.life = '1000d6'"));
  await author.view("Answers");
  await page.getByRole("combobox", { name: "Foe" }).selectOption("Several…");
  await page.getByLabel("Foe, as a lineup").fill("Lamp:100");
  await page.getByLabel("Foe, as a lineup").press("Enter");
  await expect(author.panel("Chance to win")).toContainText("working…");
  await author.write(LAMP);
  await author.answered("Chance to win", "Lamp:100 --party");
  await expect(author.chance).toHaveText("0.0%");
});

test("fields complete from the schema of each kind of file", async ({ author }) => {
  await author.open();
  for (const [example, before, typed, completed] of [
    ["Pets", "[[creatures]]\n", "cha", "charisma = "],
    ["Pets", "name = '[x]'\n[commands.bite]\n", "dra", "drain."],
    ["Pets", "[[creatures]]\non.hit = { when = 'a, b', ", "dam", "damage = "],
    ["The Cellar", "[[acts]]\n", "rec", "recovery = "],
    ["The Cellar", "heroes = 'Rabbit'\n[items.tea.commands.sip]\n", "infl", "inflict."],
    ["Tea", "[[places.hall.actions]]\n", "secr", "secret = "],
  ]) {
    await author.example(example);
    await expect(author.mistakes).toContainText("No mistakes");
    await author.write(before);
    await author.editor.pressSequentially(typed);
    await author.page.getByRole("listbox").getByRole("option", { selected: true }).click();
    expect(await author.text()).toBe(before + completed);
  }
});

test("the slider tries a value, and writes it wherever the file has room for it", async ({
  author,
  page,
}) => {
  const heir = (body) => `${LAMP}\n[[creatures]]\nname = "Imp" # mine\nextends = "Moth"\n${body}`;
  await (await author.open()).write(heir(""));
  await author.view("Answers");
  await page.getByRole("button", { name: /nearest to even/ }).click();
  await author.answered("Chance to win", /--set Lamp.life=3[12].*40000/);
  await expect(author.chance).toHaveText(/^(4[7-9]|5[0-3])\./);
  expect(await author.text()).toBe(heir(""));

  await author.view("Answers");
  await page.getByRole("combobox", { name: "Foe" }).selectOption("Imp");
  for (const [trait, before, after] of [
    ["life", heir("LIFE = 'life + 1' # more"), heir("LIFE = 5 # more")],
    ["life", heir(""), heir("").replace("# mine", "# mine\nlife = 5")],
    ["naps", heir("# none"), heir("# none").replace("# mine", "# mine\ntraits.naps = 5")],
    ["naps", heir("traits = { horns = 1 }"), heir("traits = { horns = 1, naps = 5 }")],
    ["naps", heir("[creatures.traits]\nhorns = 1"), heir("[creatures.traits]\nhorns = 1\nnaps = 5")],
  ]) {
    await author.write(before);
    await author.view("Answers");
    await page.getByRole("combobox", { name: "Trait" }).selectOption(`Imp.${trait}`);
    await author.answered("Tune a trait", `Imp.${trait}`);
    await page.getByRole("slider").fill("5");
    await author.press("Write it in the file");
    await expect(author.panel("Tune a trait")).toContainText(`As written, Imp.${trait} = 5`);
    expect(await author.text()).toBe(after);
  }
});

test("Play starts the game apart from all others, and the way back finds the editor as it was", async ({
  author,
  page,
}) => {
  const rabbit = 'name = "Rabbit"\nextends = "Rabbit"\nlife = 777';
  await (await author.open()).write(rabbit);
  await author.editor.press("ArrowLeft");
  await author.editor.press("ControlOrMeta+Enter");
  await expect(page.getByLabel("The game")).toContainText("777");
  await page.goBack();
  await expect(author.editor).toBeFocused();
  await page.keyboard.type("0");
  await author.press("Play");
  await expect(page.getByLabel("The game")).toContainText("7707");
  await author.type("%");
  await page.reload();
  await expect(author.log).toContainText("load auto-battle");
  await author.press("Workshop");
  await author.press("Games");
  await author.press("Classic");
  await expect.poll(async () => (await author.position()).hero.life).toBe(10);
});

test("every example has answers, and can be played", async ({ author, page }) => {
  await author.open();
  for (const [name, panel, words] of [
    ...["Pets", "Duel", "Cards", "Gamebook", "Dice pools", "Mercy", "Skirmish"].map((name) => [
      name,
      "How fights end",
      "sim",
    ]),
    ["Party", "Tournament", "party.toml"],
    ["The Cellar", "Deaths by floor", "sim cellar.toml"],
    ["Tea", "Can it be finished?", "check tea.toml"],
    ["Hare", "What it does", "run hare.dw"],
  ]) {
    await author.example(name);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
    await author.answered(panel, words);
    await expect(author.mistakes).toContainText("No mistakes");
    await author.press("Play");
    await expect(page.getByLabel("The game")).toBeVisible();
    await expect(author.log).not.toContainText("error:");
    await author.press("Workshop");
  }
});

test("a pack of 300 has a list to jump by, and a tournament that waits to be asked", async ({
  author,
  page,
}) => {
  const imp = (_, number) =>
    `[[creatures]]\nname = "Imp${number}"\nextends = "Rabbit"\nlife = ${number + 1}\n`;
  await (await author.open()).drop("imps.toml", Array.from({ length: 300 }, imp).join("\n"));
  await page.getByLabel("Go to a creature").selectOption("Imp250");
  await expect(page.locator(".cm-line", { hasText: "Imp250" })).toBeInViewport();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\nsock = 'x'");
  await expect(author.mistakes).toContainText("imps.toml:1253");
  await page.keyboard.press("ControlOrMeta+z");
  expect((await author.answered("Tournament", "Imp0")).match(/Imp\d+/g)).toHaveLength(12);
});

test("it can be used by all, at any size", async ({ author, page }) => {
  await (await author.open()).answered("Tournament");
  await author.expectUsable("editor");
  for (const view of ["Answers", "Manual"]) {
    await author.view(view);
    await author.expectUsable(view);
  }
  await page.getByRole("link", { name: "The creature format" }).click();
  await expect(page.getByRole("heading", { name: "The creature format" })).toBeInViewport();
  await author.press("Share");
  await expect(page.getByLabel("A link that plays it")).toBeVisible();
  await author.expectUsable("sharing");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
  await author.view("Edit");
  await author.editor.press("Tab");
  await expect(author.editor).not.toBeFocused();
});
