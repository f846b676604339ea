// Runs compile.py in the pinned Pyodide, since bytecode must come from the Python that will run it.
// Usage: node compile.mjs NODE_MODULES APP_FOLDER OUT_FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, app, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")));

// Without column numbers for tracebacks, the bytecode is a quarter smaller.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/app", app);
pyodide.mountNodeFS("/out", out);
pyodide.mountNodeFS("/pyscript", join(modules, "@pyscript", "core", "src", "stdlib", "pyscript"));
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
