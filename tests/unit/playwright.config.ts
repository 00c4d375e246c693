// The unit tests need no browser and no built site.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: "dot",
  outputDir: "../../test-results/unit",
  // A script reads its strings only once, so each language needs a process of its own.
  projects: [
    { name: "en", grepInvert: /@pt/ },
    { name: "pt", grep: /@pt/ },
  ],
});
