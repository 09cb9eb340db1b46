// Answers each line, a function's name and its arguments, with a line of what it gave.

import { createInterface } from "node:readline";

const functions = await import(process.argv[2]);

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  try {
    console.log(JSON.stringify((await functions[name](...values)) ?? null));
  } catch (error) {
    if (!error.facts) throw error;
    console.log(JSON.stringify({ refused: error.code }));
  }
}
