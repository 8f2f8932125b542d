// Runs precompile.py in Pyodide, since only that Python can write its own bytecode.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Column numbers for tracebacks would be a tenth of the download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", process.argv[2]);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
