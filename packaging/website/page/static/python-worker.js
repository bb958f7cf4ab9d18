// A web worker that runs Python. In: a call with its files. Out: progress, and then the reply.

import parts from "./parts.js";

const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;

// Each file is written at one stroke. One that grows is copied again and again, and ends up too large.
const UNPACK = `
import io, pathlib, sysconfig, zipfile

def unpack(data):
    with zipfile.ZipFile(io.BytesIO(data.to_bytes())) as archive:
        for name in archive.namelist():
            path = pathlib.Path(sysconfig.get_path("purelib"), name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.read(name))

unpack`;

class BrokenDownload extends Error {}

// A browser may take minutes to collect garbage, and these are the largest things that we hold.
const release = (buffer) => buffer.transfer?.(0);

// Fetches Python's files side by side, and says how far they have come.
// Pyodide asks for its own files again, and then finds them kept, so their bytes are not returned.
async function downloaded() {
  const total = Object.values(parts.sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const download = async ([path, size]) => {
    const reader = (await fetch(urlOf(path))).body.getReader();
    const bytes = /pyodide|stdlib/.test(path) ? null : new Uint8Array(size);
    let filled = 0;
    for (let read; !(read = await reader.read()).done; ) {
      bytes?.set(read.value, filled);
      filled += read.value.length;
      postMessage({ loading: { done: (done += read.value.length), total } });
      release(read.value.buffer);
    }
    if (filled !== size) throw new Error();
    return [path, bytes?.buffer];
  };
  const files = await Promise.all(Object.entries(parts.sizes).map(download)).catch(() => {
    throw new BrokenDownload();
  });
  return Object.fromEntries(files);
}

// Python cannot wait for a promise in the middle of an import, or of its work.
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  return new Uint8Array(request.response);
}

// Nor does it hear messages. So the page says "stop" by revoking the address of a blob.
function isStillWanted(address) {
  try {
    return Boolean(fetchNow(address));
  } catch {
    return false;
  }
}

function drawSvg(Resvg, source, width, height, dpi, families, fontBuffers) {
  const font = { ...JSON.parse(families), fontBuffers };
  const fitted = (mode, value) => new Resvg(source, { fitTo: { mode, value }, dpi, font });
  let drawing = fitted("width", width);
  if (height && drawing.height * width > drawing.width * height) {
    drawing.free();
    drawing = fitted("height", height);
  }
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}

async function load(locale) {
  const files = await downloaded();
  postMessage({ loading: {} });
  const scripts = ["pyodide.js", "pyodide.asm.js", "resvg.js"].map((name) => import(urlOf(`python/${name}`)));
  const [{ loadPyodide }, { default: createPyodideModule }, { Resvg, initWasm }] = await Promise.all(scripts);
  await initWasm(files["python/resvg.wasm"]);
  const pyodide = await loadPyodide({ indexURL: urlOf("python/"), createPyodideModule, env: { LC_PAPER: locale } });
  pyodide.registerJsModule("the_worker", {
    extras: parts.extras,
    fetchNow: (path) => fetchNow(urlOf(path)),
    drawSvg: (...given) => drawSvg(Resvg, ...given),
  });
  const unpack = pyodide.runPython(UNPACK);
  for (const name of ["core", "cardgen"]) unpack(files[`python/${name}.zip`]);
  Object.values(files).filter(Boolean).forEach(release);
  return pyodide.pyimport("in_browser");
}

let python;

async function answer({ name, message, files, wanted }) {
  for (const [token, file, bytes] of files) python.add_upload(token, file, new Uint8Array(bytes));
  const report = (stage, done, total) => {
    postMessage({ progress: { stage, done, total } });
    return !wanted || isStillWanted(wanted);
  };
  const reply = python.answer(name, message, report);
  const json = reply ? new TextDecoder().decode(reply.toJs()) : "{}";
  reply?.destroy();
  return JSON.parse(json);
}

onmessage = async ({ data }) => {
  try {
    if (data.locale) python = await load(data.locale);
    postMessage({ reply: data.locale ? {} : await answer(data) });
  } catch (error) {
    const isMemory = /memory|allocat/i.test(`${error.type} ${error.message}`.slice(-400) + error.type);
    const isDownload = error instanceof BrokenDownload || /BadZipFile|ReadError|CompileError/.test(`${error.name} ${error.type}`);
    postMessage({ failure: isMemory ? "memory" : isDownload ? "download" : data.locale ? "start" : "fault", detail: String(error) });
  }
};
