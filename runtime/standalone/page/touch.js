// Shows the game's draw.Controls, and gives it shell.PageEvent values: see page_js.go in package player.
(() => {
  const WIDTH = 640, HEIGHT = 480, DEAD_ZONE = 0.25;
  const element = id => document.getElementById(id);
  const events = [];
  const press = (key, down) => events.push({ press: { key, down } });
  const point = pointer => events.push({ pointer });

  let touch;
  function useTouch(now) {
    if (now === touch) return;
    touch = now;
    document.documentElement.classList.toggle("touch", touch);
    events.push({ touch });
  }
  useTouch(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", e => useTouch(e.pointerType !== "mouse"), true);
  addEventListener("keydown", () => useTouch(false), true);

  // Each finger belongs to what it first touched until it lifts, even if that has gone from the screen.
  const fingers = new Map();
  function follow(e, finger) {
    if ([...fingers.values()].some(other => other.target === e.target)) return false;
    fingers.set(e.pointerId, { target: e.target, ...finger });
    finger.move?.(e);
    return true;
  }
  function lift(id) {
    fingers.get(id)?.lift();
    fingers.delete(id);
  }
  addEventListener("pointermove", e => fingers.get(e.pointerId)?.move?.(e));
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, e => lift(e.pointerId));
  document.addEventListener("visibilitychange", () => {
    [...fingers.keys()].forEach(lift);
    if (document.hidden) events.push({ hidden: true });
  });
  element("pad").oncontextmenu = e => e.preventDefault();
  // Ebitengine would give the screen to its canvas alone, and would fail on an iPhone, which has no full screen.
  HTMLCanvasElement.prototype.requestFullscreen = () => document.documentElement.requestFullscreen?.();

  function releaseMouse() {
    press("MouseLeft", false);
    point({ x: 0, y: 0, inside: false });
  }

  // A finger on the picture is the mouse, with its left button down.
  addEventListener("pointerdown", e => {
    if (!touch || !(e.target instanceof HTMLCanvasElement)) return;
    const box = e.target.getBoundingClientRect(), scale = Math.min(box.width / WIDTH, box.height / HEIGHT);
    const move = ({ clientX, clientY }) => {
      const x = (clientX - box.x - box.width / 2) / scale + WIDTH / 2;
      const y = (clientY - box.y - box.height / 2) / scale + HEIGHT / 2;
      point({ x, y, inside: x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT });
    };
    if (follow(e, { move, lift: releaseMouse })) press("MouseLeft", true);
  });

  let stickKind, arrow;
  function tilt(x, y) {
    const length = Math.hypot(x, y), share = length < DEAD_ZONE ? 0 : 1 / Math.max(1, length);
    element("stick").firstChild.style.transform = `translate(${40 * x * share}px, ${40 * y * share}px)`;
    events.push({ stick: stickKind === "free" ? { X: x * share, Y: y * share } : { X: 0, Y: 0 } });
    let now;
    if (stickKind === "step" && share > 0) {
      now = Math.abs(x) > Math.abs(y) ? (x > 0 ? "PadRight" : "PadLeft") : (y > 0 ? "PadDown" : "PadUp");
    }
    if (now === arrow) return;
    if (arrow) press(arrow, false);
    if (now) press(now, true);
    arrow = now;
  }
  element("stick").onpointerdown = e => {
    const box = e.target.getBoundingClientRect(), reach = box.width / 3;
    const move = m => tilt((m.clientX - box.x - box.width / 2) / reach, (m.clientY - box.y - box.height / 2) / reach);
    follow(e, { move, lift: () => tilt(0, 0) });
  };

  // A key is held while it is touched. A menu's button is pointed at then, which shows its details, and chosen by the tap.
  function newButton() {
    const button = document.createElement("button");
    let touched;
    button.onpointerdown = e => {
      const { key, at } = touched = button.control;
      if (!key) point(at);
      else if (follow(e, { lift: () => press(key, false) })) press(key, true);
    };
    button.onclick = () => {
      const { key, at, label } = button.control, meant = touched?.label === label;
      touched = null;
      if (key || !meant) return; // It has come under the finger since the finger came down.
      point(at);
      press("MouseLeft", true);
      releaseMouse();
    };
    return button;
  }

  // Buttons are kept where they can be, since one may be under a finger.
  function fill(group, controls) {
    while (group.children.length > controls.length) group.lastChild.remove();
    controls.forEach((control, i) => {
      const button = group.children[i] ?? group.appendChild(newButton());
      button.control = control;
      if (button.textContent !== control.label) button.textContent = control.label;
      button.classList.toggle("dim", Boolean(control.dim));
      if (control.note) button.dataset.note = control.note;
      else delete button.dataset.note;
    });
  }

  function show(json) {
    const controls = JSON.parse(json);
    notice.hidden = true;
    for (const group of ["keys", "menu", "actions"]) fill(element(group), controls[group]);
    element("caption").textContent = controls.caption;
    if (controls.stick === stickKind) return;
    stickKind = controls.stick;
    element("stick").hidden = !stickKind;
    tilt(0, 0);
  }

  globalThis.playbenchShow = show;
  globalThis.playbenchEvents = () => events.length > 0 ? JSON.stringify(events.splice(0)) : null;
})();
