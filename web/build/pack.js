// Runs pack.py in Pyodide, since compiled Python fits only the version that compiled it.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
try {
  pyodide.runPython("import runpy; runpy.run_path('/checkout/web/build/pack.py', run_name='__main__')");
} catch (error) {
  // Left to itself, Node would also print the line that threw, which is all of Pyodide.
  console.error(error.message);
  process.exitCode = 1;
}
