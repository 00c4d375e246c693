// The same pages for both generators: 5 kB each, with prose, a table, a list and two links.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { newFolder, SCRATCH } from "./measure";

const WORDS =
  "torre disco pino jogada menor maior regra solução posição número o a de que para uma sobre depois até três".split(
    " ",
  );
const PAGE_BYTES = 5000;

const HUGO_FILES = {
  "hugo.toml":
    'baseURL = "https://example.org/"\nuglyURLs = true\ndisableKinds = ["taxonomy", "term", "rss", "sitemap"]\n',
  "layouts/all.html": "<!DOCTYPE html><html><head><title>{{ .Title }}</title></head><body>{{ .Content }}</body></html>",
};

function page(number: number, pages: number, extension: string): string {
  let seed = number + 1;
  const word = () => {
    seed = (seed * 48271) % 2147483647;
    return WORDS[seed % WORDS.length];
  };
  const words = (count: number) => Array.from({ length: count }, word).join(" ");
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");
  const link = (step: number) => `[${words(2)}](page-${(number + step) % pages}.${extension})`;
  let text = `---\ntitle: Página ${number}\ndescription: ${words(12)}\n---\n\n${words(40)} ${link(1)} ${link(7)}.\n\n`;
  text += `## Tabela\n\n| Discos | Jogadas | Nota |\n|---|---|---|\n${lines(8, (n) => `| ${n} | ${2 ** n - 1} | ${words(2)} |`)}`;
  text += `\n\n## Lista\n\n${lines(6, () => `- ${words(8)}`)}\n\n## Texto\n\n`;
  while (Buffer.byteLength(text) < PAGE_BYTES - 200)
    text += `${words(30)} *${words(2)}* ${words(30)} **${words(1)}**.\n\n`;
  return text;
}

/** Text, by path. */
export type Files = Record<string, string>;

function write(root: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** The root of a new site. */
export function site(files: Files): string {
  const root = newFolder();
  write(root, files);
  return root;
}

/** The root of a site of that many pages. Hugo's links name the published file, which spares it resolving them. */
export function corpus(generator: "hanoi" | "hugo", pages: number, settings = ""): string {
  const root = join(SCRATCH, `${generator}-${pages}-${encodeURIComponent(settings)}`);
  if (existsSync(root)) return root;
  const [folder, extension] = generator === "hanoi" ? ["content/pt", "md"] : ["content", "html"];
  for (let number = 0; number < pages; number++) {
    write(root, { [`${folder}/page-${number}.md`]: page(number, pages, extension) });
  }
  write(root, generator === "hanoi" ? { "content/pt/index.md": "# Início" } : HUGO_FILES);
  if (settings) write(root, { "content/site.yaml": settings });
  return root;
}
