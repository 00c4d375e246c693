// The single-file edition's own script, which also does the work of `page.js` there.

import { wireMenu } from "../site/menu";
import { startRouter } from "../site/offline-router";
import { keepStateAtAnchors } from "../site/place";

// A browser that is too old still has the styles of the book, and reads that.
if (!document.querySelector("[data-book]")) {
  startRouter();
  keepStateAtAnchors();
  wireMenu();
}
