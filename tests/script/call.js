// Reads a JSON line with a function's name and arguments, and prints the result as a JSON line.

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
