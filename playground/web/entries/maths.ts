// Runs before the page is read. Otherwise the maths font is decoded only once formulas have been laid out without it.

document.fonts.load('1em "Hanoi Maths"').catch(() => undefined);
