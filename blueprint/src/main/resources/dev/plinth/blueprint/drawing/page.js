
const MOST_RESULTS = 300;
const byId = id => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const views = all("section");
const changes = all("[data-step]");
const cameras = new Map();
let view, camera, pending, index;

/** Shows the place that the address names: a view, and in it a node, a change or a point. */
function show() {
  clearTimeout(pending);
  const place = new URLSearchParams(location.hash.slice(1));
  view = views.find(each => each.dataset.view === place.get("view")) ?? views[0];
  views.forEach(each => (each.hidden = each !== view));
  const panes = view ? all(".pane", view) : [];
  for (const id of ["in", "out", "fit", "keys"]) byId(id).hidden = !panes.length;
  byId("stack").hidden = panes.length < 2;
  byId("next").hidden = byId("previous").hidden = !changes.length;
  if (!view) return;
  byId("title").textContent = view.getAttribute("aria-label");
  if (panes.length && !cameras.has(view)) {
    cameras.set(view, new Camera(view, remember));
    const marked = all("[data-change]", view);
    if (marked.length) cameras.get(view).frame(marked.map(boxOf));
  }
  camera = cameras.get(view);

  const chosen = all("[data-key]", panes[place.get("side")] ?? view).filter(
    ({ dataset }) => dataset.key === place.get("node") || dataset.change === place.get("change"));
  all(".current").forEach(each => each.classList.remove("current"));
  chosen.forEach(each => each.classList.add("current"));
  // A node that another covers comes to the front.
  chosen.filter(each => each.matches(".live, .disabled")).forEach(node => node.parentNode.append(node));
  if (chosen.length) camera ? camera.centre(chosen) : chosen[0].scrollIntoView({ block: "center" });
  const at = (place.get("at") ?? "").split(",").map(Number);
  if (camera && at.length === 3 && at.every(Number.isFinite)) camera.look(...at);
  markLinks(place);
}

function markLinks(place) {
  place.delete("at");
  const links = all("nav a");
  const named = wanted => links.filter(link => `${new URLSearchParams(link.hash.slice(1))}` === `${wanted}`);
  const current = [...named(new URLSearchParams({ view: view.dataset.view })), ...named(place)];
  all("[aria-current]").forEach(link => link.removeAttribute("aria-current"));
  current.forEach(link => link.setAttribute("aria-current", "true"));
  current.at(-1)?.scrollIntoView({ block: "nearest" });
}

/** Puts the camera's place in the address, once it rests. */
function remember() {
  clearTimeout(pending);
  pending = setTimeout(() => {
    const place = new URLSearchParams(location.hash.slice(1));
    place.set("view", view.dataset.view);
    place.delete("at");
    history.replaceState(null, "", `#${place}&at=${Math.round(camera.x)},${Math.round(camera.y)},${camera.scale.toPrecision(3)}`);
  }, 250);
}

function go(hash) {
  if (hash !== location.hash) history.pushState(null, "", hash);
  show();
}

function addressOf(node) {
  const within = node.closest("section");
  const place = new URLSearchParams({ view: within.dataset.view });
  if (node === within) return `#${place}`;
  place.set("node", node.dataset.key);
  const panes = all(".pane", within);
  if (panes.length > 1) place.set("side", panes.indexOf(node.closest(".pane")));
  return `#${place}`;
}

/** Letter case and spaces do not count, so "sethealth" finds "Set Health". */
const squeezed = text => text.toLowerCase().replace(/[\s_]+/g, "");

function search() {
  index ??= all(".drawn, [data-key]").map(node => {
    const name = node.getAttribute("aria-label");
    const parts = node.matches(".node") ? all("text, title", node) : node.matches(".entry") ? [node] : [];
    const words = [name, ...parts.map(each => each.textContent)];
    return { node, name, words, keys: words.map(squeezed) };
  });
  const wanted = squeezed(byId("search").value);
  const hits = wanted ? index.filter(({ keys }) => keys.some(key => key.includes(wanted))) : [];
  all(".hit").forEach(node => node.classList.remove("hit"));
  hits.forEach(({ node }) => node.classList.toggle("hit", node.matches(".node")));
  byId("found").replaceChildren(...hits.slice(0, MOST_RESULTS).map(({ node, name, words, keys }) => {
    const link = document.createElement("a"), where = document.createElement("small");
    const match = keys.findIndex(key => key.includes(wanted));
    const holder = (node.closest(".pane") ?? node.closest("section")).getAttribute("aria-label");
    where.textContent = node.matches(".drawn") ? "graph" : holder + (match ? ` \u00b7 ${words[match].slice(0, 80)}` : "");
    link.href = addressOf(node);
    link.append(name.slice(0, 120), where);
    return link;
  }));
  byId("found").hidden = !wanted;
  byId("list").hidden = !!wanted;
  byId("count").textContent = !wanted ? ""
    : `${hits.length} found${hits.length > MOST_RESULTS ? `; the first ${MOST_RESULTS} are listed` : ""}`;
}

const after = (items, at, by) => items.at(at < 0 && by < 0 ? -1 : (at + by) % items.length);

function follow(links, by) {
  if (links.length) go(after(links, links.findLastIndex(link => link.hasAttribute("aria-current")), by).hash);
}

/** Goes to the next or the previous search result, or else change, or else node. */
function step(by) {
  if (!byId("found").hidden) return follow(all("#found a"), by);
  if (changes.length) return follow(changes, by);
  const nodes = camera?.nodes.flat().map(({ node }) => node) ?? [];
  if (!nodes.length) return;
  const node = after(nodes, nodes.findIndex(each => each.matches(".current")), by);
  go(addressOf(node));
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

function fit() {
  camera.fit();
  remember();
}

const zoomIn = () => camera.zoom(1.25), zoomOut = () => camera.zoom(0.8);
const pageKeys = { "/": () => byId("search").focus(), n: () => step(1), p: () => step(-1) };
const cameraKeys = {
  "+": zoomIn, "=": zoomIn, "-": zoomOut, f: fit,
  arrowleft: () => camera.pan(-80, 0), arrowright: () => camera.pan(80, 0),
  arrowup: () => camera.pan(0, -80), arrowdown: () => camera.pan(0, 80),
};

addEventListener("keydown", event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const action = event.target === byId("search")
    ? key === "enter" && (() => step(event.shiftKey ? -1 : 1))
    : pageKeys[key] ?? (camera && cameraKeys[key]);
  if (action) {
    event.preventDefault();
    action();
  }
});
addEventListener("click", event => {
  const link = event.target.closest("a");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    go(link.getAttribute("href"));
  }
});
addEventListener("popstate", show);
byId("search").addEventListener("input", search);
byId("in").onclick = zoomIn;
byId("out").onclick = zoomOut;
byId("fit").onclick = fit;
byId("next").onclick = () => follow(changes, 1);
byId("previous").onclick = () => follow(changes, -1);
byId("stack").onclick = ({ target }) => {
  const stacked = target.getAttribute("aria-pressed") === "false";
  target.setAttribute("aria-pressed", stacked);
  views.forEach(each => each.classList.toggle("stacked", stacked));
};
show();
