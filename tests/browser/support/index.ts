// What the specs share: `import { expect, pageUrl, test } from "./support"`.

export { expect } from "@playwright/test";
export * from "./board";
export * from "./board-view";
export * from "./chance";
export * from "./clock";
export * from "./fixture";
export * from "./network";
export * from "./programs";
export * from "./site";
export * from "./storage";
export * from "./styles";
