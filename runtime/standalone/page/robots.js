// Robots' scripts run in a Worker, which the game can end if one of them never does.
// It is the game's own program, started as package worker starts its child. See system_js.go there.
function playbenchWorker() {
  const source = `${document.getElementById("support").textContent}\n(${serveRobots})();`;
  playbenchWorker.url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(playbenchWorker.url);
  worker.postMessage({ program });
  return worker;
}

// serveRobots runs in the Worker. It gives the program messages for its standard input and output.
function serveRobots() {
  const MOST_UNREAD = 64;
  // Ebitengine looks at the page while the program starts, although a worker never draws.
  const absent = new Proxy(function () {}, { get: () => absent, apply: () => absent, construct: () => absent });
  for (const name of ["window", "document", "screen"]) globalThis[name] = absent;
  globalThis.Document = class { get hidden() { return true; } };

  const requests = [];
  let reading, writing, unread = 0, errors = "";
  function resume() {
    if (writing && unread < MOST_UNREAD) {
      const written = writing;
      writing = null;
      written();
    }
    if (reading && requests.length > 0) {
      const read = reading;
      reading = null;
      read();
    }
  }
  fs.read = (fd, buffer, offset, length, position, done) => {
    postMessage({ ready: true });
    reading = () => {
      const taken = requests[0].subarray(0, length);
      buffer.set(taken, offset);
      requests[0] = requests[0].subarray(length);
      if (requests[0].length === 0) requests.shift();
      done(null, taken.length);
    };
    resume();
  };
  fs.writeSync = (fd, buffer) => { errors = (errors + new TextDecoder().decode(buffer)).slice(0, 400); };
  fs.write = (fd, buffer, offset, length, position, done) => {
    if (fd === 1) {
      postMessage({ reply: buffer.slice(offset, offset + length) });
      unread++;
    } else {
      fs.writeSync(fd, buffer);
    }
    writing = () => done(null, length);
    resume();
  };
  onmessage = async ({ data }) => {
    if (data.request) requests.push(data.request);
    if (data.read) unread--;
    if (!data.program) return resume();
    const go = new Go();
    go.argv = ["game", "arena-worker"];
    try {
      await go.run(await WebAssembly.instantiate(data.program, go.importObject));
    } catch (error) {
      errors += error;
    }
    postMessage({ ended: errors });
  };
}
