import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Client } from "./server";

/** SNAKEPIT_CHROMIUM, or one on PATH, or else the one that Playwright has fetched. */
export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium-headless-shell", "chromium", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.SNAKEPIT_CHROMIUM || onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** A fresh browser profile, logged in as `client` if that has a token. */
export async function openPage(
  browser: Browser,
  client: Client,
  options: BrowserContextOptions = {},
) {
  const { url } = client.server;
  const context = await browser.newContext({
    baseURL: url,
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    ...options,
  });
  if (client.token)
    await context.addCookies([{ name: "snakepit_session", value: client.token, url }]);
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  return page;
}

/** Adds to `troubles` if a script fails, breaks the content policy or reaches for another host. */
export async function openWatched(
  browser: Browser,
  client: Client,
  path: string,
  troubles: string[],
  options = {},
) {
  const page = await openPage(browser, client, options);
  const logs = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", (dialog) =>
    dialog.type() === "confirm" ? dialog.accept() : troubles.push(dialog.message()),
  );
  page.on(
    "request",
    (sent) =>
      /^(blob|data|file):/.test(sent.url()) ||
      sent.url().startsWith(client.server.url) ||
      troubles.push(sent.url()),
  );
  page.on("console", (line) =>
    (/Content Security/.test(line.text()) ? troubles : logs).push(line.text()),
  );
  await page.goto(path);
  return { page, logs, sees: (text) => page.getByText(text).first().waitFor() };
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const reachesTick = (page: Page, tick: number) =>
  page.locator(`[data-tick="${tick}"]`).waitFor();

export const shownTick = async (page: Page) =>
  Number(await page.locator("[data-tick]").getAttribute("data-tick"));
