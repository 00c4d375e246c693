// The single-file edition's own script, which also does the work of `page.js` there.

import { wireMenu } from "../site/menu";
import { startRouter } from "../site/offline-router";
import { explainOldBrowser } from "../site/old-browser";
import { keepStateAtAnchors } from "../site/place";

explainOldBrowser();
startRouter();
keepStateAtAnchors();
wireMenu();
