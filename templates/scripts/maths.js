"use strict";(()=>{function o(){return document.fonts.load('1em "Hanoi Maths"').catch(()=>{})}o();})();
