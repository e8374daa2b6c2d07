const { defineConfig } = require("@playwright/test");
const shared = require("../../playwright.config.js");

module.exports = defineConfig(shared, {
  testDir: ".",
  outputDir: "../../test-results/hosts",
  timeout: 600_000,
  use: { actionTimeout: 30_000 },
});
