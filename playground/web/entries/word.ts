// The Word writer. A page loads this script only once a Word file is wanted.

import { writeWord } from "../paper/word/document";

window.hanoiWord = writeWord;
