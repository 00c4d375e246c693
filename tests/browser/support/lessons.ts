// Opens a lesson on its page, and finds what a visitor sees in it.

import { expect, type Locator, type Page } from "@playwright/test";
import { type Language, pageUrl } from "./site";

/** The page that holds each lesson. */
export const LESSON_PAGES = {
  practice: "how-to-play",
  drill: "strategies",
  induction: "formula",
  recursion: "algorithm",
  counter: "iterative",
};

export type LessonName = keyof typeof LESSON_PAGES;

/** The first such lesson on its page, once it has started. */
export async function openLesson(page: Page, name: LessonName, language: Language = "en"): Promise<Locator> {
  await page.goto(pageUrl(LESSON_PAGES[name], language));
  const lesson = page.locator(`hanoi-${name}`).first();
  await expect(lesson).toHaveAttribute("data-widget", "ready");
  return lesson;
}

export function button(lesson: Locator, name: string | RegExp): Locator {
  return lesson.getByRole("button", { name, exact: true });
}

/** The sentence that narrates. */
export function words(lesson: Locator): Locator {
  return lesson.locator('[data-part="words"]');
}

export async function chooseDiscs(lesson: Locator, discs: number): Promise<void> {
  await lesson.getByRole("combobox").selectOption(String(discs));
}
