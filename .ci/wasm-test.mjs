// Runs a Rust test program that was built for wasm32-unknown-unknown. It cannot print, and a
// failed assertion is a trap.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(`The tests ended with code ${process.exitCode} in WebAssembly.`);
