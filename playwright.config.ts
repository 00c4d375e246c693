// The browser tests run against a built site: the folder in HANOI_DIST, or else dist/.

import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/browser/support/programs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: "100%",
  reporter: "list",
  // Only a guard against hanging: no test measures time.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findProgram("chromium", "chromium-browser", "google-chrome") },
  },
});
