// checkProgram, for scripts in the browser's console.

import { withAnswersRun } from "../files.js";
import { call } from "../go.js";
import { Runner } from "./runner.js";

const runner = new Runner();

/**
 * Checks a program, and saves nothing. Returns the row that "kindling grade --format json" gives.
 * @param {string | object} exercise An id, or a whole exercise.
 * @param {string} language
 * @param {string} source
 */
export async function checkProgram(exercise, language, source) {
  if (!exercise || typeof language !== "string" || typeof source !== "string") {
    throw new Error('Call it like this: await checkProgram("first-steps", "javascript", "moveForward();")');
  }
  const { check } = await withAnswersRun(() => call("checkProgram", exercise, language, source));
  await runner.run(check);
  return call("takeRow", check);
}
