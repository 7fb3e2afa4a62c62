// A course with a roster in two classes, milestones, marks and an assistant.
import assert from "node:assert/strict";
import { endOfSecond } from "./course";
import { Client, PASSWORD, eventually } from "./server";

export const NO_FAULTS = { goal: "no_faults", points: 40 };

/** Puts them on the roster of the teacher's newest course, and signs them up by their codes. */
export async function enrol(
  teacher: Client,
  students: { id: string; name: string; class: string }[],
) {
  const { members } = await teacher.ok("POST", "/api/roster", { students });
  const clients: Client[] = [];
  for (const { id } of students) {
    const { code } = members.find((member) => member.id === id);
    const client = new Client(teacher.server, id);
    await client.ok("POST", "/api/accounts", { id, password: PASSWORD, code });
    clients.push(await client.logIn());
  }
  return clients;
}

export async function invite(teacher: Client, id: string, role: object) {
  const { code } = await teacher.ok("POST", "/api/invitations", role);
  await teacher.server.visitor.ok("POST", "/api/accounts", { id, password: PASSWORD, code });
  return new Client(teacher.server, id).logIn();
}

export const endDeadline = async (teacher: Client, assignment = 1) =>
  teacher.ok("PUT", `/api/assignments/${assignment}`, { deadline: await endOfSecond() });

export const marked = (teacher: Client, assignment = 1) =>
  eventually(async () => {
    const marks = await teacher.get(`/api/assignments/${assignment}/marks`);
    assert.notEqual(marks.run?.state, "failed", marks.run?.error);
    return marks.run === null && marks;
  });

export async function mark(teacher: Client, assignment = 1) {
  await teacher.ok("POST", `/api/assignments/${assignment}/marks`);
  return marked(teacher, assignment);
}

export const publish = (teacher: Client, assignment = 1) =>
  teacher.ok("PUT", `/api/assignments/${assignment}/marks`, { is_published: true });
