// What a course should hold after any history, worked out in the plainest way.
import { sha256 } from "./course";
import type { Client } from "./server";

export interface Person {
  client: Client;
  isRemoved: boolean;
  extension: number | null;
  versions: { source: string; compiles: boolean; id: string }[];
  /** Each upload and each going back, but no try, in order, with the number of seconds marked before it. */
  choices: { version: number; era: number }[];
}

/** Who is on a sheet, under which ID, and with the hash of their bot if they have one. */
export type Lines = Map<Person, { id: string; hash: string | undefined }>;

export const NEVER = 4_000_000_000;

export class CourseModel {
  readonly people: Person[] = [];
  /** Seconds that have ended. Every deadline is one of these, or lies far ahead. */
  readonly marks: number[] = [];
  deadline: number | null = null;

  get students() {
    return this.people.filter(({ isRemoved }) => !isRemoved);
  }

  choose(person: Person, version: number) {
    person.choices.push({ version, era: this.marks.length });
  }

  deadlineOf({ extension }: Person) {
    return this.deadline === null ? NEVER : Math.max(this.deadline, extension ?? 0);
  }

  versionBy(person: Person, deadline: number) {
    const isInTime = (era: number) => deadline >= NEVER || this.marks[era] <= deadline;
    const last = person.choices.findLast(
      ({ version, era }) => isInTime(era) && person.versions[version - 1].compiles,
    );
    return last?.version ?? null;
  }

  gradedVersion(person: Person) {
    return this.versionBy(person, this.deadlineOf(person));
  }

  get isFinal() {
    return this.students.every((person) => this.deadlineOf(person) < NEVER);
  }

  lines(hashOf = (person: Person) => this.gradedHash(person)): Lines {
    return new Map(
      this.students.map((person) => [person, { id: person.client.id, hash: hashOf(person) }]),
    );
  }

  private gradedHash(person: Person) {
    const version = this.gradedVersion(person);
    return version ? sha256(person.versions[version - 1].source) : undefined;
  }
}
