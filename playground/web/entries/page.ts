// The small script that every page has. It is bundled for much older browsers than the rest.

import { offerKeeping } from "../site/keep-button";
import { followLanguageLinks } from "../site/language";
import { wireMenu } from "../site/menu";
import { reportMissingScripts } from "../site/missing-scripts";
import { explainOldBrowser } from "../site/old-browser";
import { goToPlace, keepStateAtAnchors } from "../site/place";
import { fillPrintedAddress } from "../site/printed-address";
import { ignoreSecondTaps } from "../site/second-tap";

explainOldBrowser();
reportMissingScripts();
keepStateAtAnchors();
goToPlace();
followLanguageLinks();
wireMenu();
ignoreSecondTaps();
fillPrintedAddress();
offerKeeping();
