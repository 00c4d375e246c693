// MicroPython, packed. The lab loads this script only once Python is wanted.

import wasm from "packed:@micropython/micropython-webassembly-pyscript/micropython.wasm";
import worker from "worker:python";

window.hanoiPython = { worker, wasm };
