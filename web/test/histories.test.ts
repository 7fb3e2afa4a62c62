// Random histories of a course, on the real server and on a plain model, which must always agree.
// SNAKEPIT_SEEDS=1-50 runs others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { course, endOfSecond, handIn, settled, slowToCompile } from "./support/course";
import { CourseModel, NEVER } from "./support/course_model";
import type { Lines, Person } from "./support/course_model";
import { Client, PASSWORD, circling, eventually } from "./support/server";
import type { Server } from "./support/server";

const STEPS = 60;
const [FIRST_SEED, LAST_SEED] = (process.env.SNAKEPIT_SEEDS ?? "1-3").split("-").map(Number);

interface Final {
  path: string;
  isFinal: boolean;
  entered: Lines;
  lines: Lines;
  best?: number;
  /** Each published revision, as it was first downloaded. */
  revisions: Map<number, string>;
}

class History {
  private readonly model = new CourseModel();
  private readonly finals: Final[] = [];
  private readonly freeIds: string[] = [];
  private serial = 0;
  readonly told: string[] = [];

  constructor(
    private state: number,
    private readonly server: Server,
    private readonly teacher: Client,
  ) {}

  private below(count: number) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  private anyOf<Item>(items: Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  /** Often one that another student has had. */
  private unusedId() {
    return (this.below(2) && this.freeIds.pop()) || String(2023200000 + ++this.serial);
  }

  private bot({ client }: Person) {
    return client.get(`/api/bots/${client.id}`);
  }

  async join() {
    const client = new Client(this.server, this.unusedId());
    const { members } = await this.teacher.ok("POST", "/api/roster", {
      students: [{ id: client.id }],
    });
    const { code } = members.find(({ id }) => id === client.id);
    await client.ok("POST", "/api/accounts", { id: client.id, password: PASSWORD, code });
    this.model.people.push({
      client: await client.logIn(),
      isRemoved: false,
      extension: null,
      versions: [],
      choices: [],
    });
  }

  private hasRoom(person: Person) {
    return eventually(
      async () => (await this.bot(person)).versions.filter((each) => each.is_queued).length < 3,
    );
  }

  async upload(person = this.anyOf(this.model.people), onlyTries = false) {
    await this.hasRoom(person);
    const mark = `upload ${++this.serial}`;
    const compiles = this.below(4) > 0;
    const source =
      (this.below(2) ? slowToCompile(mark) : `// ${mark}\n${circling(2)}`) +
      (compiles ? "" : "oops");
    await handIn(person.client, source, { try: onlyTries });
    const version = person.versions.push({ source, compiles, id: person.client.id });
    if (!onlyTries) this.model.choose(person, version);
  }

  tryOut() {
    return this.upload(undefined, true);
  }

  /** As the page sends an unchanged file, whose version may be tried, replaced or still queued. */
  async sendAgain(person = this.anyOf(this.model.people)) {
    const twins = person.versions.filter(({ compiles, id }) => compiles && id === person.client.id);
    const twin = this.anyOf(twins.slice(-2));
    if (!twin) return;
    await this.hasRoom(person);
    const onlyTries = this.below(3) === 0;
    const { json } = await person.client.uploadWith({ reuse: true, try: onlyTries }, twin.source);
    assert.equal(json.version, person.versions.indexOf(twin) + 1);
    if (!onlyTries) this.model.choose(person, json.version);
  }

  async tryAndSendAgain() {
    const person = this.anyOf(this.model.people);
    await this.upload(person, true);
    await this.sendAgain(person);
  }

  async goBack(person = this.anyOf(this.model.people)) {
    const built = (await this.bot(person)).versions.filter((each) => !each.is_queued);
    const { version } = this.anyOf<{ version: number }>(built) ?? {};
    if (!version) return;
    const { status } = await person.client.send("PUT", `/api/bots/${person.client.id}/active`, {
      version,
    });
    assert.equal(status, person.versions[version - 1].compiles ? 200 : 409);
    if (status === 200) this.model.choose(person, version);
  }

  async uploadAndGoBack() {
    const person = this.anyOf(this.model.people);
    await this.upload(person);
    await this.goBack(person);
  }

  async moveDeadline() {
    const { model } = this;
    const kind = this.below(4);
    if (kind > 1) model.marks.push(await endOfSecond());
    model.deadline = kind > 1 ? model.marks.at(-1) : this.anyOf([null, NEVER, ...model.marks]);
    await this.teacher.ok("PUT", "/api/course", { deadline: model.deadline });
  }

  async extend() {
    const person = this.anyOf(this.model.students);
    const deadline = this.anyOf([null, NEVER + 1, ...this.model.marks.slice(-2)]);
    const isAllowed = deadline === null || deadline > (this.model.deadline ?? Infinity);
    const { status } = await this.teacher.send("PUT", `/api/roster/${person.client.id}/extension`, {
      deadline,
    });
    assert.equal(status, isAllowed ? 200 : 409);
    if (isAllowed) person.extension = deadline;
  }

  async removeOrPutBack() {
    const person = this.anyOf(this.model.people);
    const { id } = person.client;
    if (!person.isRemoved && this.model.students.length <= 3) return;
    await (person.isRemoved
      ? this.teacher.ok("POST", "/api/roster", { students: [{ id }] })
      : this.teacher.ok("DELETE", `/api/roster/${id}`));
    person.isRemoved = !person.isRemoved;
  }

  async correctId() {
    const person = this.anyOf(this.model.students);
    const { id, token } = person.client;
    person.client = Object.assign(new Client(this.server, this.unusedId()), { token });
    await this.teacher.ok("PUT", `/api/roster/${id}`, { id: person.client.id });
    this.freeIds.push(id);
  }

  async startFinal() {
    const lines = this.model.lines();
    if ([...lines.values()].filter(({ hash }) => hash).length < 2) return;
    const { tournament } = await this.teacher.ok("POST", "/api/tournaments", { games: 2 });
    const path = `/api/tournaments/${tournament}`;
    this.finals.push({
      path,
      isFinal: this.model.isFinal,
      entered: lines,
      lines,
      revisions: new Map(),
    });
  }

  async publish(final = this.anyOf(this.finals)) {
    if (!final) return;
    assert.equal((await settled(this.teacher, final.path)).state, "done");
    const updates = this.below(2) > 0;
    if (updates) final.lines = this.model.lines((person) => final.entered.get(person)?.hash);
    final.best = 1 + this.below(2);
    const grades = `${final.best}=A, rest=B, absent=F`;
    const { revision } = await this.teacher.ok("PUT", final.path, {
      grades,
      update_roster: updates,
      is_published: true,
    });
    if (!final.revisions.has(revision))
      final.revisions.set(revision, await this.download(final, revision));
  }

  async kill() {
    await this.server.stop(this.below(4) ? "SIGKILL" : "SIGTERM");
    await this.server.start();
  }

  private async download({ path }: Final, revision: number) {
    const { status, text } = await this.teacher.send(
      "GET",
      `${path}/files/standings.csv?revision=${revision}`,
    );
    assert.equal(status, 200);
    return text;
  }

  private async checkVersions(person: Person) {
    const bot = await this.bot(person);
    assert.deepEqual(
      bot.versions.map((each) => each.is_tried),
      person.versions.map((_, at) => !person.choices.some(({ version }) => version === at + 1)),
    );
    if (bot.versions.some((each) => each.is_queued)) return false;
    assert.deepEqual(
      [bot.frozen_version, bot.active_version],
      [this.model.gradedVersion(person), this.model.versionBy(person, NEVER)],
    );
    return true;
  }

  private async checkSheet(final: Final) {
    const sheet = await this.teacher.get(final.path);
    const lines = [...sheet.standings, ...sheet.absent];
    assert.equal(sheet.is_final, final.isFinal);
    assert.deepEqual(
      lines.map(({ id, sha256 }) => [id, sha256]).sort(),
      [...final.lines.values()].map(({ id, hash }) => [id, hash]).sort(),
    );
    for (const { rating, grade } of lines) {
      const ahead = sheet.standings.filter((other) => other.rating > rating).length;
      assert.equal(grade, rating === undefined ? "F" : ahead < final.best ? "A" : "B");
    }
    for (const [revision, text] of final.revisions)
      assert.equal(await this.download(final, revision), text);
    for (const person of this.model.people) {
      const { results } = await person.client.get("/api/results");
      const { id, hash } = final.lines.get(person) ?? {};
      assert.deepEqual(
        results.find(({ tournament }) => tournament === sheet.tournament)?.standing,
        hash && sheet.standings.find((line) => line.id === id),
      );
    }
  }

  async check() {
    for (const person of this.model.people) await this.checkVersions(person);
    for (const final of this.finals) if (final.revisions.size > 0) await this.checkSheet(final);
  }

  async step() {
    const weights = {
      upload: 4,
      tryOut: 2,
      sendAgain: 1,
      tryAndSendAgain: 1,
      goBack: 1,
      uploadAndGoBack: 2,
      moveDeadline: 2,
      extend: 2,
      join: 1,
      removeOrPutBack: 2,
      correctId: 2,
      startFinal: 2,
      publish: 2,
      kill: 2,
    };
    const name = this.anyOf(
      Object.entries(weights).flatMap(([each, weight]) => Array(weight).fill(each)),
    );
    this.told.push(name);
    await this[name]();
    await this.check();
  }

  async finish() {
    await this.teacher.ok("PUT", "/api/course", { deadline: (this.model.deadline = null) });
    await this.startFinal();
    assert.ok(this.finals.length > 0);
    for (const person of this.model.people) await eventually(() => this.checkVersions(person));
    for (const final of this.finals) await this.publish(final);
    await this.check();
  }
}

for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
  test(`the server agrees with the model through history ${seed}`, async (context) => {
    const { server, teacher } = await course([]);
    const history = new History(Math.imul(seed, 2654435761), server, teacher);
    try {
      for (let count = 0; count < 4; count++) await history.join();
      for (let count = 0; count < 6; count++) await history.upload();
      for (let count = 0; count < STEPS; count++) await history.step();
      await history.finish();
    } catch (error) {
      context.diagnostic(history.told.join(", "));
      throw error;
    }
    await server.remove();
  });
}
