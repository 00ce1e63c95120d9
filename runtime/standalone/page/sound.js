// The sound library plays through an audio worklet, which it loads from a Blob.
if (!globalThis.AudioWorklet) {
  // A page that comes by plain HTTP has none, and the library's other way would end the game. So it stays silent.
  BaseAudioContext.prototype.audioWorklet = { addModule: () => new Promise(() => {}) };
} else if (location.protocol === "file:") {
  // Chromium refuses a Blob to a page on disk, but takes the same script as data.
  const addModule = Worklet.prototype.addModule;
  Worklet.prototype.addModule = async function (url) {
    const script = await (await fetch(url)).text();
    return addModule.call(this, "data:text/javascript," + encodeURIComponent(script));
  };
}
