//# allFunctionsCalledOnLoad
"use strict";(()=>{function r(e,n){let o=e.querySelector(n);if(!o)throw new Error(`the template has no ${n}`);return o}function i(e,n){customElements.get(e)||customElements.define(e,n)}var t=class extends HTMLElement{connectedCallback(){r(this,"button").onclick=()=>print()}};i("hanoi-print",t);})();
