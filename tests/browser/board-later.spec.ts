// What the home page leaves until the board is touched, and a reader who has lost the connection by then.

import { action, expect, LANGUAGES, pagePath, pageUrl, part, play, startedBoard, test, towerMoves } from "./support";

test("with no connection a game is played, won and recorded, and the next press brings its card", async ({
  page,
  context,
  serve,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  await page.goto((await serve()) + pagePath("index"));
  const board = await startedBoard(page);
  await context.setOffline(true);
  await play(board, towerMoves(3));
  await expect(part(board, "message")).toContainText("Solved in 7 moves. This needs a connection");
  await expect(part(board, "result")).toBeHidden();

  await context.setOffline(false);
  await part(board, "count").click();
  await expect(part(board, "verdict")).toHaveText("Perfect!");
  await expect(part(board, "summary")).toContainText("A new record!");
  await expect(part(board, "message")).toBeEmpty();
});

for (const language of LANGUAGES) {
  test(`the home page in ${language} looks the same with every rule of the common stylesheet`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(pageUrl("history", language));
    const common = await page.locator("link[href*='/site.']").getAttribute("href");
    await page.goto(pageUrl("index", language));
    const board = await startedBoard(page);
    await play(board, ["AB", "BA", ...towerMoves(3)]);
    await action(board, "review").click();
    await expect(part(board, "review")).toBeVisible();
    await page.mouse.move(0, 0);

    const styles = () =>
      page.locator("body *").evaluateAll((elements) =>
        elements.map((element) => {
          const style = getComputedStyle(element);
          return [element.tagName, ...[...style].map((name) => style.getPropertyValue(name))].join();
        }),
      );
    const light = await styles();
    await page.locator("link[href*='/home.']").evaluate((link: HTMLLinkElement, href) => {
      link.href = href ?? "";
      return new Promise((resolve) => link.addEventListener("load", resolve));
    }, common);
    expect(await styles()).toEqual(light);
  });
}
