// The one function of fflate that unpacks wasm. An `import()` of the package itself would bundle all of it.

export { inflateSync } from "fflate";
