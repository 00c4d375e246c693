//# allFunctionsCalledOnLoad
"use strict";(()=>{document.fonts.load('1em "Hanoi Maths"').catch(()=>{});})();
