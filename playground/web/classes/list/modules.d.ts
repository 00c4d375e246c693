// The package has no types, and the published ones would add all of Node's to the browser's code.

declare module "papaparse" {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: "\n" }): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
