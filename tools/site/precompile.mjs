// Runs precompile.py in Pyodide, since only that Python can write its own bytecode.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/job", process.argv[2]);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
