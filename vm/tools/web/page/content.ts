// content.ts: the examples, the course and the manual, which ../content.mjs has put into the page. Paths are the repository's.

export interface Exercise {
  /** The check, as it is typed to a shell. The exercise passes if its status is 0. */
  command: string;
  /** The file that the student changes. */
  file: string;
}

export interface Lesson {
  path: string;
  title: string;
  question: string;
  exercise: Exercise;
}

interface Content {
  /** The text of each program in examples/. */
  programs: Record<string, string>;
  examples: { title: string; programs: { path: string; summary: string }[] }[];
  lessons: Lesson[];
  /** The HTML of each lesson, and of each page of the manual. */
  pages: Record<string, string>;
  /** The text of each of syncvm's source files that a lesson links to. */
  sources: Record<string, string>;
  licences: string;
}

export const content = JSON.parse(document.getElementById("content")?.textContent ?? "") as Content;

/** Looks up a path that may have come from a link, and so may be one such as "constructor". */
export const lookUp = (texts: Record<string, string>, path: string): string | undefined =>
  Object.hasOwn(texts, path) ? texts[path] : undefined;

export const exerciseFor = (file: string | undefined): Exercise | undefined =>
  content.lessons.find(({ exercise }) => exercise.file === file)?.exercise;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
