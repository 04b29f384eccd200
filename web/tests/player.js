// Somebody at the page. Every test also fails on an error in the page, or a request to any other address.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import AxeBuilder from "@axe-core/playwright";
import { expect, test as base } from "@playwright/test";

import { dist, host, overhear } from "./browser.js";

export class Player {
  constructor(page, address) {
    Object.assign(this, { page, address, log: page.getByRole("log"), box: page.getByLabel("Command") });
  }

  /** No serious fault of accessibility, and nothing wider than the screen. */
  async expectUsable(where) {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      where,
    ).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth), where).toBe(0);
  }

  async open(fragment = "") {
    await this.page.goto(this.address + fragment);
    await this.settled();
    return this;
  }

  async settled() {
    // A frame first, so that what was just sent has been drawn as busy.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  async type(...lines) {
    for (const line of lines) {
      await this.box.fill(line);
      await this.box.press("Enter");
      await this.settled();
    }
  }

  /** By its name, or a locator. A refused move can be tapped too. */
  async tap(button) {
    await (button.tap ? button : this.page.getByRole("button", { name: button }).first()).tap({
      force: true,
    });
    await this.settled();
  }

  position = () => this.page.evaluate(() => window.heard.findLast((data) => data.legal));
  data = () => this.page.evaluate(() => window.heard.at(-1));
}

export const test = base.extend({
  isHosted: [true, { option: true }],
  address: async ({ isHosted }, use) => {
    const site = await host();
    await use(isHosted ? site.address : pathToFileURL(join(dist, "dwemthy.html")).href);
    site.close();
  },
  player: async ({ context, page, address }, use) => {
    const faults = [];
    await context.addInitScript(overhear);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        /^(blob|data|file):|^http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(new Player(page, address));
    expect(faults).toEqual([]);
  },
});
