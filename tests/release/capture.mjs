// The part of `pin` that needs a browser: it reads the built pages, and plays to see what is stored.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const [copy, own, sample] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell" });

const open = (page, folder, path, fragment = "") => page.goto(pathToFileURL(join(folder, path)) + fragment);
const save = (name, lines) => writeFileSync(join(sample, name), `${lines.join("\n")}\n`);

/** One line for each published file: its address, then its page's key and heading anchors. */
async function addresses(page) {
  const lines = [];
  const files = readdirSync(copy, { recursive: true }).filter((path) => /^(?!assets|\.).*\.\w+$/.test(path));
  for (const path of files.sort()) {
    const isPage = path.endsWith(".html") && !path.startsWith("offline/") && path !== "404.html";
    if (isPage) await open(page, copy, path);
    const key = isPage ? [await page.locator("html").getAttribute("data-page")] : [];
    const headings = page.locator(":is(h1, h2, h3, h4, h5, h6)[id]");
    const anchors = isPage ? await headings.evaluateAll((all) => all.map(({ id }) => `#${id}`)) : [];
    lines.push([path, ...key, ...anchors].join(" "));
  }
  return lines;
}

/** What the poster layout of the small site prints. */
async function seen(page) {
  await open(page, own, "cartaz-com-3.html");
  const texts = await page.locator("[data-seen]").allTextContents();
  return texts.map((text) => text.trim().replace(/\s+/g, " "));
}

async function play(page, moves) {
  const board = page.locator("[data-board][data-position]").first();
  for (const peg of moves.replaceAll(" ", "")) {
    await page.clock.fastForward(500);
    await board.locator(`[data-peg=${peg}]`).click();
  }
}

/** The moves that gather a classic position on one peg. */
function gather(position, to) {
  const [smaller, from] = [position.slice(0, -1), position.at(-1)];
  if (!from) return "";
  if (from === to) return gather(smaller, to);
  const spare = "ABC".replace(from, "").replace(to, "");
  return gather(smaller, spare) + from + to + gather(spare.repeat(smaller.length), to);
}

/** Two daily challenges, a record for three discs, and a game of five left after a move taken back. */
async function playGames(page) {
  await page.clock.install();
  for (const day of ["2026-12-23", "2026-12-24"]) {
    await page.clock.setSystemTime(`${day}T12:00:00Z`);
    await open(page, copy, "en/daily.html");
    await page.locator("[data-tool=date]:not(:empty)").waitFor();
    await play(page, gather(await page.locator("[data-board]").getAttribute("data-position"), "C"));
  }
  await open(page, copy, "en/index.html");
  await play(page, gather("AAA", "C"));
  await open(page, copy, "index.html");
  await page.locator("[data-board][data-position] select").first().selectOption("5");
  await play(page, "AC AB CA");
  await page.locator("[data-action=undo]").click();
  await play(page, "CB AC");
}

const action = (page, name) => page.locator(`[data-action=${name}]:visible`);
const homeworkPart = (page, name) => page.locator(`[data-homework=${name}]`);

/** The path's first step, one problem and the lab's first task, all done. */
async function learn(page) {
  await open(page, copy, "en/discover.html");
  await page.locator("hanoi-trial[data-state=live]:visible").waitFor();
  await play(page, "AC");
  await page.locator("[data-go=next]").click();

  await open(page, copy, "en/problems/find-the-formula.html");
  await page.locator("[data-answer]").fill("2^n-1");
  await action(page, "check").click();
  await page.locator("[data-problem][data-state=right]").waitFor();

  await open(page, copy, "en/lab.html", "#language=javascript&task=two-discs");
  await page.locator("[data-lab] textarea").fill('move("A", "B"); move("A", "C"); move("B", "C"); // mine');
  await action(page, "run").click();
  await page.locator("[data-lab][data-verdict=optimal]").waitFor();
}

/** A set-up with a class list, one student's homework on it, and her receipt with a mark given by hand. */
async function teach(page) {
  await open(page, copy, "en/builder.html", "#problems=problems/find-the-formula,~1&q1=Why%3F&copies=2&seed=7B");
  await page.locator("[name=names]").fill("Ana\nRui");
  await page.locator("[name=title]").fill("Doubling");
  await page.locator("[data-homework=try][href*=Doubling]").click();

  await page.locator("[data-student]").fill("Ana");
  await action(page, "start").click();
  await page.locator("[data-answer]").first().fill("2^n-1");
  await action(page, "check").first().click();
  await homeworkPart(page, "problems").locator("textarea").fill("It doubles.");
  await action(page, "finish").click();
  const receipt = await page.locator("[data-receipt]").inputValue();

  await open(page, copy, "en/results.html");
  await page.locator("[data-receipts]").fill(receipt);
  await page.locator("[data-name=Ana] button").click();
  await page.locator("[data-results] button[value=right]").click();
}

/** The key of every store that the scripts open, except a cache and two that only earlier samples fill. */
function storeKeys() {
  const sources = readdirSync("playground/web", { recursive: true }).filter((path) => path.endsWith(".ts"));
  const code = sources.map((path) => readFileSync(join("playground/web", path), "utf8")).join("");
  const keys = [...code.matchAll(/open(?:Large)?Store\(\s*"(.+?)"/g)].map(([, name]) => `hanoi.${name}`);
  return keys.filter((key) => !["hanoi.programs", "hanoi.game", "hanoi.results"].includes(key));
}

async function storage(page) {
  await playGames(page);
  await learn(page);
  await teach(page);
  await open(page, copy, "404.html");
  const stored = await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const table = (await result(indexedDB.open("hanoi"))).transaction("stores").objectStore("stores");
    const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    return { ...localStorage, ...Object.fromEntries(keys.map((key, index) => [key, JSON.stringify(values[index])])) };
  });
  const missing = storeKeys().filter((key) => !(key in stored));
  if (missing.length > 0) throw new Error(`nothing here makes the browser store ${missing.join(", ")}`);
  return [JSON.stringify(stored, null, 2)];
}

const reader = await browser.newPage({ javaScriptEnabled: false });
save("addresses.txt", await addresses(reader));
save("seen.txt", await seen(reader));
save("storage.json", await storage(await browser.newPage({ reducedMotion: "reduce" })));
await browser.close();
