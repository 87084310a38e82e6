// What a mouse or fingers do on a picture: tap, draw, or move the camera.
//
// A press counts only when it ends. Until then a second finger may make it a pinch, or the
// browser may take it for a scroll, and neither must leave a trace.

import { contains, lineBetween } from "./area.js";

/** @import { Cell } from "./area.js" */
/** @import { Grid, Point } from "./grid.js" */

/** How far a tap may roll, in CSS pixels. */
const MOUSE_ROLL = 4;
const FINGER_ROLL = 12;

/** The turn of the wheel that doubles the zoom, in pixels. A touchpad's pinch sends much less. */
const WHEEL_DOUBLES = 300;
const PINCH_DOUBLES = 70;
const LARGEST_TURN = 120;

/** @typedef {{ start: Point, cells: Cell[], last?: Cell }} Press It has a last cell once it is a stroke. */

/**
 * @typedef {object} Hand
 * @property {boolean} draws whether a drag is a stroke; if not, it moves the camera
 * @property {(cells: Cell[]) => void} pressing is told the cells so far, or none when it is over
 * @property {(cells: Cell[], isFinger: boolean) => void} pressed is told the cells of a finished tap or stroke
 */

/** @type {(event: MouseEvent) => Point} */
export const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {(grid: Grid, hand: Hand, redraw: () => void) => void} */
export function listenForGestures(grid, hand, redraw) {
  const { stage } = grid;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** With none, the pointers move the camera. @type {Press | undefined} */
  let press;
  /** The place on the board that the pointers hold. */
  let held = { row: 0, col: 0 };

  /** @param {Press | undefined} next */
  function setPress(next) {
    press = next;
    hand.pressing(press?.cells ?? []);
    redraw();
  }

  /** The point between the pointers, and how far apart they are. */
  function grip() {
    const [one, other = one] = pointers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: distance(one, other) || 1 };
  }

  stage.addEventListener("pointerdown", (event) => {
    const start = pointOf(event);
    const cell = grid.cellAt(start);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, start);
    held = grid.placeAt(grip());
    stage.setPointerCapture(event.pointerId);
    const isPress = pointers.size === 1 && event.button === 0 && !event.shiftKey;
    setPress(isPress && contains(grid.area, cell) ? { start, cells: [cell] } : undefined);
  });

  stage.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    const roll = event.pointerType === "mouse" ? MOUSE_ROLL : FINGER_ROLL;
    if (press && !press.last && distance(press.start, point) <= roll) return;
    if (press && hand.draws) {
      const last = grid.cellAt(point);
      const line = lineBetween(press.last ?? press.cells[0], last).filter((cell) =>
        contains(grid.area, cell),
      );
      setPress({ ...press, last, cells: [...press.cells, ...line] });
    } else {
      const after = grip();
      grid.pull(held, after, after.spread / before.spread);
      setPress(undefined);
    }
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    stage.addEventListener(type, (event) => {
      if (press && type === "pointerup") hand.pressed(press.cells, event.pointerType === "touch");
      pointers.delete(event.pointerId);
      if (pointers.size > 0) held = grid.placeAt(grip());
      setPress(undefined);
    });
  }

  /**
   * A board that is smaller than its stage stays in the middle, so a place slides from under the mouse.
   * The wheel keeps to its first aim until the mouse moves, or something else moves the camera.
   * @type {{ place: Cell, point: Point, view: string } | undefined}
   */
  let aim;

  /** @param {WheelEvent} event */
  function turnWheel(event) {
    const turn = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), LARGEST_TURN);
    const before = JSON.stringify(grid.view);
    const point = pointOf(event);
    if (aim?.view !== before || distance(aim.point, point) > FINGER_ROLL) aim = undefined;
    const place = aim?.place ?? grid.placeAt(point);
    grid.pull(place, point, 2 ** (-turn / (event.ctrlKey ? PINCH_DOUBLES : WHEEL_DOUBLES)));
    const view = JSON.stringify(grid.view);
    aim = turn < 0 ? { place, point: aim?.point ?? point, view } : undefined;
    // With the whole board in sight, the wheel scrolls the page.
    if (turn < 0 || event.ctrlKey || view !== before) event.preventDefault();
    redraw();
  }
  stage.addEventListener("wheel", turnWheel, { passive: false });

  /** Safari would scroll with two fingers too. @param {TouchEvent} event */
  function holdStill(event) {
    if (pointers.size > 1 && event.cancelable) event.preventDefault();
  }
  stage.addEventListener("touchmove", holdStill, { passive: false });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}
