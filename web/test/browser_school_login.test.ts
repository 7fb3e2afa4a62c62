// Logging in at a real OpenID Connect provider, which is on another site than the server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, before, test } from "node:test";
import Provider from "oidc-provider";
import type { Browser } from "playwright-core";
import { launchBrowser, openPage } from "./support/browser";
import { Server } from "./support/server";
import type { Client } from "./support/server";

const STUDENT = "2026150001";
const SECRET = "a secret: with & and %";
const school = createServer();
const server = new Server();
let browser: Browser, teacher: Client, issuer: string;

async function restart(secret: string) {
  await server.stop();
  server.wrapper = ["env", `SNAKEPIT_OIDC_SECRET=${secret}`];
  await server.start(
    "--oidc-issuer",
    issuer,
    "--oidc-client",
    "snakepit",
    "--public-url",
    server.url,
  );
}

before(async () => {
  await once(school.listen(0, "127.0.0.1"), "listening");
  issuer = `http://localhost:${(school.address() as AddressInfo).port}`;
  teacher = await (await server.start()).teacher();
  await teacher.ok("POST", "/api/roster", { students: [{ id: STUDENT }] });
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "snakepit",
        client_secret: SECRET,
        redirect_uris: [`${server.url}/api/oidc/callback`],
      },
    ],
    claims: { openid: ["sub"], profile: ["preferred_username"] },
    findAccount: (_, id) => ({
      accountId: id,
      claims: () => ({ sub: id, preferred_username: id }),
    }),
  });
  school.on("request", provider.callback());
  await restart(SECRET);
  browser = await launchBrowser();
});

after(async () => {
  await browser.close();
  await server.remove();
  school.close();
});

async function goToSchool() {
  const page = await openPage(browser, server.visitor);
  // The provider's own pages ask for a font from elsewhere.
  await page.route(/^https:/, (route) => route.abort());
  await page.goto("/login");
  await page.getByRole("link", { name: "Log in with the school's account" }).click();
  return page;
}

async function logInAs(name: string) {
  const page = await goToSchool();
  await page.locator("[name=login]").fill(name);
  await page.locator("[name=password]").fill("any");
  await page.getByRole("button", { name: "Sign-in" }).click();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.waitForURL(`${server.url}/**`);
  return page;
}

test("a student on the roster gets in with no code and no password", async () => {
  const page = await logInAs(STUDENT);
  await page.getByRole("heading", { name: `${STUDENT}.c` }).waitFor();
  const member = (await teacher.get("/api/roster")).members.find(({ id }) => id === STUDENT);
  assert.deepEqual([member.has_account, member.code], [true, null]);
  const { status } = await server.visitor.send("POST", "/api/login", { id: STUDENT, password: "" });
  assert.equal(status, 401);
});

test("someone off the roster does not, nor a namesake of the teacher", async () => {
  for (const name of ["2026150002", "teacher"])
    assert.match(await (await logInAs(name)).getByRole("alert").innerText(), /on no roster here/);
});

test("cancelling, an answer meant for another browser and a wrong secret are each explained", async () => {
  const page = await goToSchool();
  await page.getByRole("link", { name: "Cancel" }).click();
  assert.match(await page.getByRole("alert").innerText(), /did not log you in/);

  const { headers } = await server.visitor.send("GET", "/api/oidc/login");
  const state = new URL(headers.location).searchParams.get("state");
  const back = await server.visitor.send("GET", `/api/oidc/callback?code=x&state=${state}`);
  assert.equal(back.headers.location, "/login#school=expired");

  await restart("wrong");
  assert.match(await (await logInAs(STUDENT)).getByRole("alert").innerText(), /is not working/);
  assert.match(server.process.log, /answered 401: .*invalid_client/);
});
