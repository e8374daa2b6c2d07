const { defineConfig } = require("@playwright/test");
const { chromiumPath } = require("./tests/browser/support/browser.js");

module.exports = defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, launchOptions: { executablePath: chromiumPath() } },
});
