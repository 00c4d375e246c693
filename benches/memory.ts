// Attachments are streamed, so memory should depend only on page text.

import { appendFileSync, linkSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { corpus, site } from "./corpus";
import { cost, HANOI, newFolder, type Row, withBrowser, withPreview } from "./measure";

const PHOTOS = 1000;
/** Resizing is slow, and this many photos already weigh twice the limit. */
const RESIZED_PHOTOS = 250;
const MOST_WITH_ATTACHMENTS = 300;
const MOST_WITH_EVERYTHING = 500;

/** Twelve megapixels of grain, as a phone takes. */
function phonePhoto(): Promise<Buffer> {
  const draw = () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pixels = new ImageData(canvas.width, canvas.height);
    for (let at = 0; at < pixels.data.length; at++) {
      pixels.data[at] = at % 4 === 3 ? 255 : (at % 16_000) / 80 + Math.random() * 24;
    }
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.9).split(",")[1] ?? "";
  };
  return withBrowser(async (browser) => Buffer.from(await (await browser.newPage()).evaluate(draw), "base64"));
}

/** A site whose home page links to each of `names`, which all hold `bytes`. */
function withAttachments(names: string[], bytes: Buffer, settings: string): string {
  const links = names.map((name) => `- [${name}](${name})`).join("\n");
  const root = site({ "content/pt/index.md": `# Início\n\n${links}`, "content/site.yaml": settings });
  const original = newFolder();
  writeFileSync(original, bytes);
  for (const name of names) linkSync(original, join(root, "content/pt", name));
  return root;
}

/** After every attachment has been downloaded, and a page saved. */
function previewMegabytes(root: string, names: string[]): Promise<number> {
  return withPreview(root, async (top, process) => {
    for (const name of names) {
      const { ok, body } = await fetch(top + name);
      if (!ok) throw new Error(`the preview has no ${name}`);
      await body?.pipeTo(Writable.toWeb(new Writable({ write: (_chunk, _encoding, done) => done() })));
    }
    const version = await (await fetch(`${top}.hanoi/version`)).text();
    appendFileSync(join(root, "content/pt/index.md"), "\n\nSaved.\n");
    await fetch(`${top}.hanoi/version?${version}`);
    return (Number(readFileSync(`/proc/${process}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) * 1024) / 1e6;
  });
}

async function attachmentRow(what: string, names: string[], bytes: Buffer, settings = ""): Promise<Row> {
  const root = withAttachments(names, bytes, `single_file: true\n${settings}`);
  const build = cost(HANOI, "build", "--root", root, "--out", newFolder());
  const serve = await previewMegabytes(root, names);
  return {
    what: `${what}, memory`,
    limit: `under ${MOST_WITH_ATTACHMENTS} MB`,
    measured: `${build.megabytes.toFixed(0)} MB in \`build\` (${build.seconds.toFixed(1)} s), ${serve.toFixed(0)} MB in \`serve\``,
    holds: Math.max(build.megabytes, serve) < MOST_WITH_ATTACHMENTS,
  };
}

function everythingRow(): Row {
  const root = corpus("hanoi", 10_000, "search: true\nsingle_file: true\n");
  const { megabytes, seconds } = cost(HANOI, "build", "--root", root, "--out", newFolder());
  return {
    what: "10,000 pages with search and the single file, memory",
    limit: `under ${MOST_WITH_EVERYTHING} MB`,
    measured: `${megabytes.toFixed(0)} MB (${seconds.toFixed(1)} s)`,
    holds: megabytes < MOST_WITH_EVERYTHING,
  };
}

export async function memoryRows(): Promise<Row[]> {
  const [photo, photos] = [await phonePhoto(), Array.from({ length: PHOTOS }, (_, number) => `${number}.jpg`)];
  return [
    await attachmentRow(`1,000 photos of ${(photo.length / 1e6).toFixed(1)} MB`, photos, photo),
    await attachmentRow(
      `${RESIZED_PHOTOS} of them with \`photos: web\``,
      photos.slice(0, RESIZED_PHOTOS),
      photo,
      "photos: web",
    ),
    await attachmentRow("A 500 MB video", ["film.mp4"], Buffer.alloc(500e6, "film")),
    everythingRow(),
  ];
}
