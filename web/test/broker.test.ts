// Brokers that ask for secrets, TLS or small messages, and ones that will not do.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import type { AddressInfo, Socket } from "node:net";
import { test } from "node:test";
import * as jwt from "@nats-io/jwt";
import { Cluster } from "./support/cluster";
import { Server, circling, eventually } from "./support/server";
import { Tournament, writeBots } from "./support/tournament";

async function refusal(cluster: Cluster, flags: string[]) {
  const worker = cluster.launchWorker(flags);
  return `${await worker.ended} ${worker.log}`;
}

async function playsWith(cluster: Cluster, flags: string[]) {
  writeBots(cluster.folder, 2);
  await cluster.worker(flags);
  const tournament = new Tournament(cluster.folder, "out", ["--games", "1", ...flags]);
  assert.equal((await tournament.standings()).standings.length, 2);
}

/** As PowerShell's `>` saves it. */
function saveAsUtf16(file: string) {
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
}

/** Signed by itself. Returns the files of the certificate and of its key. */
function certificate(folder: string, name: string, host: string) {
  const files = [`${folder}/${name}.pem`, `${folder}/${name}.key`];
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name}`;
  const rest = ["-addext", `subjectAltName=${host}`, "-out", files[0], "-keyout", files[1]];
  execFileSync("openssl", [...words.split(" "), ...rest], { stdio: "pipe" });
  return files;
}

type Fault = (client: Socket) => void;

/** A broker with TLS behind a relay, where each of `faults` befalls one client's first words. */
async function unsteadyBroker() {
  const cluster = new Cluster();
  const [ca, key] = certificate(cluster.folder, "broker", "DNS:localhost");
  await cluster.startBroker(`tls { cert_file: "${ca}", key_file: "${key}" }`);
  const faults: Fault[] = [];
  const clients = new Set<Socket>();
  const relay = createServer((client) => {
    const broker = connect(Number(cluster.port), "127.0.0.1");
    clients.add(client);
    for (const socket of [client, broker]) socket.on("error", () => client.destroy());
    client.on("close", () => broker.destroy());
    broker.pipe(client);
    const fault = faults.shift();
    if (!fault) return void client.pipe(broker);
    client.once("data", () => {
      broker.unpipe(client);
      fault(client);
    });
  });
  await new Promise<void>((listening) => relay.listen(0, "127.0.0.1", listening));
  const url = `tls://localhost:${(relay.address() as AddressInfo).port}`;
  const cutAll = () => clients.forEach((client) => client.destroy());
  const remove = async () => {
    await cluster.remove();
    cutAll();
    relay.close();
  };
  return { cluster, faults, flags: ["--queue", url, "--queue-ca", ca], cutAll, remove };
}

const CUTS: Fault[] = [
  (client) => client.end(),
  (client) => client.resetAndDestroy(),
  (client) => client.end(Buffer.from([22, 3, 3, 0, 90, 2])), // the start of a record
  (client) => client.end("-ERR 'Secure Connection - TLS Required'\r\n"),
];

test("handshakes that are cut are tried again, at the start and later", async () => {
  const { cluster, faults, flags, cutAll, remove } = await unsteadyBroker();
  faults.push(...CUTS);
  const worker = await cluster.worker(flags);
  faults.push(...CUTS);
  cutAll();
  await eventually(async () => /the broker is back/.test(worker.log));
  assert.equal(faults.length, 0);

  faults.push(...CUTS);
  writeBots(cluster.folder, 2);
  const tournament = new Tournament(cluster.folder, "out", ["--games", "1", ...flags]);
  assert.equal((await tournament.standings()).standings.length, 2);
  faults.push(...CUTS);
  await (await new Server().start(...flags)).remove();
  assert.equal(faults.length, 0);
  await remove();
});

test("a worker whose handshakes keep failing or stall ends with a status that is restarted", async () => {
  const { cluster, faults, flags, cutAll, remove } = await unsteadyBroker();
  const stall = () => undefined;
  const reconnecting = await cluster.worker(flags);
  faults.push(stall, stall);
  cutAll();
  const starting = cluster.launchWorker(flags);
  await eventually(async () => faults.length === 0);
  faults.push(...Array<Fault>(100).fill(CUTS[0]));
  assert.match(await refusal(cluster, flags), /^1 .*cannot reach the broker/);
  for (const worker of [reconnecting, starting]) {
    await eventually(async () => !worker.isAlive);
    assert.match(`${await worker.ended} ${worker.log}`, /^1 .*has hung/s);
  }
  await remove();
});

test("a password and certificates are used, and checked", async () => {
  const cluster = new Cluster();
  const [ca, brokerKey] = certificate(cluster.folder, "broker", "DNS:localhost");
  const [own, key] = certificate(cluster.folder, "worker", "DNS:worker");
  await cluster.startBroker(`authorization { user: class, password: "p@ss/word" }
    tls { cert_file: "${ca}", key_file: "${brokerKey}", ca_file: "${own}", verify: true }`);
  const flags = ({ password = "p%40ss%2Fword", host = "localhost", signer = ca } = {}) => [
    ...["--queue", `tls://class:${password}@${host}:${cluster.port}`, "--queue-ca", signer],
    ...["--queue-cert", own, "--queue-key", key],
  ];
  const wrong = await refusal(cluster, flags({ password: "hunter2" }));
  assert.match(wrong, /^2 .*refuses our credentials/);
  assert.doesNotMatch(wrong, /hunter2/);
  assert.match(await refusal(cluster, flags({ signer: own })), /^2 .*TLS with the broker failed/);
  assert.match(await refusal(cluster, flags({ host: "127.0.0.1" })), /^2 .*TLS with the broker/);
  assert.match(
    await refusal(cluster, flags({ signer: key })),
    /^2 .*worker.key: this is not a cert/,
  );
  const withoutOwn = flags().slice(0, 4);
  assert.match(await refusal(cluster, withoutOwn), /^[12] .*--queue-cert/);
  await playsWith(cluster, flags());
  [ca, own, key].forEach(saveAsUtf16);
  await cluster.worker(flags());
  await cluster.remove();
});

test("a credentials file is used", async () => {
  const [operator, system, account, user] = [
    jwt.createOperator(),
    jwt.createAccount(),
    jwt.createAccount(),
    jwt.createUser(),
  ];
  const unlimited = { conn: -1, subs: -1, data: -1, payload: -1, wildcards: true };
  const storage = { disk_storage: -1, streams: -1, consumer: -1 };
  const entry = async (keys, limits) =>
    `${keys.getPublicKey()}: "${await jwt.encodeAccount("a", keys, { limits }, { signer: operator })}"`;
  const settings = `
    operator: "${await jwt.encodeOperator("school", operator)}"
    system_account: ${system.getPublicKey()}
    resolver: MEMORY
    resolver_preload { ${await entry(system, unlimited)}
      ${await entry(account, { ...unlimited, ...storage })} }`;
  const cluster = await new Cluster().startBroker(settings);
  const file = `${cluster.folder}/class.creds`;
  writeFileSync(file, jwt.fmtCreds(await jwt.encodeUser("class", user, account), user));
  assert.match(await refusal(cluster, ["--queue", cluster.url]), /^2 .*--queue-creds/);
  assert.match(
    await refusal(cluster, [
      "--queue",
      cluster.url,
      "--queue-creds",
      `${cluster.folder}/nats.conf`,
    ]),
    /^2 .*nats.conf: this is not a NATS credentials file/,
  );
  await playsWith(cluster, ["--queue", cluster.url, "--queue-creds", file]);
  saveAsUtf16(file);
  const worker = await cluster.worker(["--queue", cluster.url, "--queue-creds", file]);
  await cluster.stopBroker();
  await cluster.startBroker(settings);
  await eventually(async () => /the broker is back/.test(worker.log));
  await cluster.remove();
});

test("a source and a replay far past the broker's limit arrive whole", async () => {
  const cluster = await new Cluster().startBroker(
    "max_payload: 1024\nauthorization { token: t0k }",
  );
  const url = cluster.url.replace("//", "//t0k@");
  await cluster.worker([], { SNAKEPIT_QUEUE: url });
  const server = await new Server().start("--queue", url);
  const noise = randomBytes(1500).toString("hex");
  const source = circling(1).replace("{", `{ fputs("${noise}", stderr);`);
  const student = await server.student(`${source}// ${randomBytes(100_000).toString("hex")}\n`);
  const { match } = await student.play({ opponents: [], settings: { ticks: 5 } });
  assert.ok((await student.send("GET", `/api/matches/${match}/film`)).text.includes(noise));
  assert.doesNotMatch(server.process.log, /t0k/);
  await server.remove();
  await cluster.remove();
});

test("an address or a broker that will not do is explained", async () => {
  const cluster = await new Cluster().startBroker(
    "accounts { A { users: [{user: a, password: b}] } }",
  );
  const url = cluster.url.replace("//", "//a:b@");
  assert.match(await refusal(cluster, []), /^2 .*needs --queue/);
  assert.match(
    await refusal(cluster, ["--queue", "localhost:4222"]),
    /^2 .*--queue: .*nats:\/\/HOST/,
  );
  assert.match(await refusal(cluster, ["--queue", url]), /^1 .*--jetstream/);
  const insisting = ["--queue", url.replace("nats:", "tls:")];
  assert.match(await refusal(cluster, insisting), /^2 .*TLS with the broker failed/);
  const readable = ["--queue", url, "--queue-creds", "/usr/include/stdio.h"];
  assert.match(await refusal(cluster, readable), /^2 .*compilers can read/);
  await cluster.remove();
});
