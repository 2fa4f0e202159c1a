"use strict";

const LARGE = 300;

/** How far a node's comment may reach beyond it. */
const BUBBLE = 440;

const boxOf = element => {
  const [x, y, width, height] = element.dataset.box.split(" ").map(Number);
  return { x, y, width, height };
};

/** Pans and zooms the panes of one view in step. x and y are the graph's point at a pane's middle. */
class Camera {
  constructor(view, moved) {
    this.panes = [...view.querySelectorAll(".pane")];
    this.moved = moved;
    this.nodes = this.panes.map(pane => [...pane.querySelectorAll(".node")].map(node => ({ node, box: boxOf(node) })));
    this.panes.forEach(pane => this.listen(pane));
    this.fit();
  }

  fit() {
    this.frame(this.panes.map(boxOf));
  }

  /** Shows all of some boxes, at life size if they allow it. */
  frame(boxes) {
    const least = of => boxes.reduce((value, box) => Math.min(value, of(box)), Infinity);
    const left = least(box => box.x), right = -least(box => -box.x - box.width);
    const top = least(box => box.y), bottom = -least(box => -box.y - box.height);
    const { clientWidth, clientHeight } = this.panes[0];
    const scale = Math.min(1, clientWidth / (right - left + 40), clientHeight / (bottom - top + 40));
    this.shifts = [];
    this.look((left + right) / 2, (top + bottom) / 2, scale);
  }

  /** Centres a node. If it has moved between two versions, each pane centres its own. */
  centre(nodes) {
    const boxes = nodes.map(boxOf);
    this.frame([boxes[0]]);
    nodes.forEach((node, i) => {
      this.shifts[this.panes.indexOf(node.closest(".pane"))] = [boxes[i].x - boxes[0].x, boxes[i].y - boxes[0].y];
    });
    this.draw();
  }

  look(x, y, scale) {
    Object.assign(this, { x, y, scale: Camera.allowed(scale) });
    this.draw();
  }

  static allowed(scale) {
    return Math.min(4, Math.max(0.002, scale));
  }

  pan(right, down) {
    this.look(this.x + right / this.scale, this.y + down / this.scale, this.scale);
    this.moved();
  }

  /** Keeps still the point that lies so many pixels from the middle. */
  zoom(factor, right = 0, down = 0) {
    const scale = Camera.allowed(this.scale * factor);
    const pull = 1 / this.scale - 1 / scale;
    this.look(this.x + right * pull, this.y + down * pull, scale);
    this.moved();
  }

  draw() {
    const sizes = this.panes.map(pane => [pane.clientWidth, pane.clientHeight]);
    this.panes.forEach((pane, i) => {
      const [right, down] = this.shifts[i] ?? [0, 0];
      const x = sizes[i][0] / 2 - (this.x + right) * this.scale;
      const y = sizes[i][1] / 2 - (this.y + down) * this.scale;
      pane.querySelector("svg > g").setAttribute("transform", `translate(${x} ${y}) scale(${this.scale})`);
      // Nodes out of sight, and words that are too small to read, only slow a large graph down.
      if (this.nodes[i].length > LARGE) {
        const near = (start, length, shift, size) =>
          (start + length + BUBBLE) * this.scale + shift > 0 && (start - BUBBLE) * this.scale + shift < size;
        for (const { node, box } of this.nodes[i]) {
          node.classList.toggle("away", !near(box.x, box.width, x, sizes[i][0]) || !near(box.y, box.height, y, sizes[i][1]));
        }
      }
      pane.classList.toggle("far", this.scale < 0.2);
    });
  }

  listen(pane) {
    const pointers = new Map();
    let travelled = 0;
    const zoomAt = (factor, x, y) => {
      const { left, top, width, height } = pane.getBoundingClientRect();
      this.zoom(factor, x - left - width / 2, y - top - height / 2);
    };
    pane.addEventListener("wheel", event => {
      event.preventDefault();
      // A touchpad reports a pinch as small turns of the wheel with Ctrl held.
      const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      zoomAt(Math.exp(-Math.max(-200, Math.min(200, turn)) / 500), event.clientX, event.clientY);
    }, { passive: false });
    pane.addEventListener("pointerdown", event => {
      pointers.set(event.pointerId, event);
      travelled = 0;
    });
    pane.addEventListener("pointermove", event => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const other = [...pointers.values()].find(each => each !== last);
      const right = last.clientX - event.clientX, down = last.clientY - event.clientY;
      pointers.set(event.pointerId, event);
      travelled += Math.hypot(right, down);
      // Only a drag captures the pointer, so that a click still reaches a link.
      if (travelled > 4) pane.setPointerCapture(event.pointerId);
      this.pan(right / pointers.size, down / pointers.size);
      if (other) {
        const apart = each => Math.hypot(each.clientX - other.clientX, each.clientY - other.clientY) || 1;
        zoomAt(apart(event) / apart(last), (event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2);
      }
    });
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      pane.addEventListener(end, event => pointers.delete(event.pointerId));
    }
    // The editor pans with the right button.
    pane.addEventListener("contextmenu", event => event.preventDefault());
    pane.addEventListener("dragstart", event => event.preventDefault());
    pane.addEventListener("focusin", ({ target }) => {
      if (target.matches("a:focus-visible")) this.centre([target.closest(".node")]);
    });
    new ResizeObserver(() => pane.clientWidth && this.draw()).observe(pane);
  }
}
