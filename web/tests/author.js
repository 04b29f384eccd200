// Somebody in the workshop.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { repository } from "./browser.js";
import { Player, test as base } from "./player.js";

export const LAMP = readFileSync(join(repository, "examples/lamp.toml"), "utf8");

export class Author extends Player {
  editor = this.page.locator(".cm-content");
  chance = this.page.locator(".headline output");
  mistakes = this.page.getByLabel("Mistakes");

  async open(fragment = "#workshop") {
    await this.page.goto(this.address + fragment);
    await this.editor.waitFor({ state: "attached" });
    return this;
  }

  /** On a wide screen, the editor needs no asking for. */
  async view(name) {
    const tab = this.page.getByRole("navigation").getByRole("button", { name });
    if (await tab.isVisible()) await tab.click();
  }

  press = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" }).click();
  panel = (title) => this.page.locator(`section.panel[aria-label="${title}"]`);

  async write(text) {
    await this.view("Edit");
    await this.editor.press("ControlOrMeta+a");
    // Typing over a selection, Chromium styles a span of its own, and reports that the policy refused it.
    await this.editor.press("Backspace");
    await this.page.keyboard.insertText(text);
  }

  async example(name) {
    await this.page.getByRole("heading", { level: 1 }).getByRole("button").click();
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .last()
      .click();
  }

  /** The line under an answer, once that holds these words and is as sharp as it will get. */
  async answered(title, words = "") {
    const command = this.panel(title)
      .and(this.page.locator("[aria-busy=false]:not(.stale)"))
      .locator(".command");
    await expect(command).toContainText(words);
    return (await command.textContent()).replace("dwemthy ", "");
  }

  /** The name, the path and the bytes of what a button downloads. */
  async downloaded(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
  }

  async text() {
    await this.view("Edit");
    return (await this.downloaded("Download")).bytes.toString();
  }

  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]],
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }
}

export const test = base.extend({
  author: ({ player }, use) => use(new Author(player.page, player.address)),
});
