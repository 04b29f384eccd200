import { launchOptions } from "./tests/browser.js";

export default {
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: { launchOptions },
  projects: [
    { name: "hosted", use: { viewport: { width: 360, height: 680 }, hasTouch: true } },
    {
      name: "one file",
      use: { viewport: { width: 1280, height: 800 }, isHosted: false, colorScheme: "dark", hasTouch: true },
    },
  ],
};
