// Run by bytecode.py under Node.js, in a folder that holds Pyodide, jobs.json and a numbered source for each job.

import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ indexURL: process.cwd() });
pyodide.mountNodeFS("/jobs", process.cwd());
pyodide.runPython(`
import gc, json, py_compile

gc.disable()
for number, (path, level) in enumerate(json.load(open("/jobs/jobs.json"))):
    py_compile.compile(
        f"/jobs/{number}.py", f"/jobs/{number}.pyc", path, optimize=level, quiet=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
