// Loads the game's program, which follows in parts so that the bar can show how much has arrived.
const notice = document.getElementById("notice");
const programParts = [];
let program; // The compiled WebAssembly.Module.

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function part(base64) {
  programParts.push(bytesOf(base64));
  document.currentScript.remove();
  notice.querySelector("progress").value++;
}

function playbenchFailed(reason) {
  notice.querySelector("p").dataset.failed = reason;
}

async function start() {
  const text = notice.querySelector("p"), bar = notice.querySelector("progress");
  bar.removeAttribute("value"); // The browser does not say how far it has compiled.
  try {
    globalThis.playbenchGame = bytesOf(document.getElementById("game").textContent);
    const unzipped = new Blob(programParts.splice(0)).stream().pipeThrough(new DecompressionStream("gzip"));
    program = await WebAssembly.compile(joinStreams(await new Response(unzipped).arrayBuffer()));
    const go = new Go();
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  } catch (error) {
    console.error(error);
  }
  // The game has no way out on the web, so it has failed.
  text.textContent = text.dataset.failed;
  bar.hidden = true;
  notice.hidden = false;
}
