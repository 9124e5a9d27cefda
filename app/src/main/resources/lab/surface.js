// The landscape of a local search in three dimensions. It is loaded only when there is one to show.
import { keepDrawn, onGestures } from "./canvas.js";
import { card, el, hint } from "./dom.js";
import { colours } from "./theme.js";
import * as THREE from "./three/three.module.min.js";

const RAMP = ["#fdfbd8", "#bfe3c0", "#6dbfc4", "#3584b8", "#27407f"].map((colour) => new THREE.Color(colour));
const [LENGTH, WIDTH, HEIGHT] = [3.2, 1.8, 1];

export class Surface {
  #canvas = el("canvas", { class: "surface", tabindex: 0, role: "img", "aria-label": "The landscape. Arrows turn it." });
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(28);
  #view = { around: 0.55, above: 0.55 };
  #marker = new THREE.Mesh(new THREE.SphereGeometry(0.07), new THREE.MeshBasicMaterial({ color: "#d55e00" }));
  #renderer;
  #rows;
  #middle;
  #highest;
  #ground;
  #frame;

  /** `pick` gets a row of the landscape and a lane. */
  constructor({ rows, caption }, pick, signal) {
    const context = this.#canvas.getContext("webgl2", { antialias: true });
    if (!context) {
      this.element = card(hint("This browser has no WebGL, so the surface is only in the downloaded picture."));
      return;
    }
    // A run of one board is drawn twice, to give the surface a length.
    this.#rows = rows.length > 1 ? rows : [rows[0], rows[0]];
    this.#middle = rows[0].heights.length >> 1;
    this.#highest = Math.max(1, ...rows.flatMap((row) => row.heights));
    this.#renderer = new THREE.WebGLRenderer({ canvas: this.#canvas, context });
    this.#build();
    onGestures(this.#canvas, { drag: (dx, dy) => this.#turn(dx, dy), click: (x, y) => this.#pick(x, y, pick) });
    keepDrawn(this.#canvas, () => this.#redraw(), signal);
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      this.#renderer.dispose();
      this.#renderer.forceContextLoss();
    });
    this.element = card(this.#canvas, hint(`${caption} Drag to turn it; click to see a board.`));
  }

  /** Puts the marker on the last row that the run has reached. */
  show(index, lane = this.#middle) {
    if (!this.#renderer) return;
    const spot = this.#spot(this.#rows.findLastIndex((row) => row.index <= index), lane);
    if (spot.equals(this.#marker.position)) return;
    this.#marker.position.copy(spot);
    this.#redraw();
  }

  #spot(row, lane) {
    return new THREE.Vector3(
      LENGTH * (row / (this.#rows.length - 1) - 0.5),
      HEIGHT * (this.#rows[row].heights[lane] / this.#highest - 0.4),
      WIDTH * (lane / (2 * this.#middle) - 0.5),
    );
  }

  #build() {
    const rows = this.#rows.length;
    const lanes = 2 * this.#middle + 1;
    const geometry = new THREE.PlaneGeometry(1, 1, lanes - 1, rows - 1);
    const shades = [];
    for (let vertex = 0; vertex < rows * lanes; vertex++) {
      const [row, lane] = [Math.floor(vertex / lanes), vertex % lanes];
      geometry.attributes.position.setXYZ(vertex, ...this.#spot(row, lane));
      const share = (this.#rows[row].heights[lane] / this.#highest) * (RAMP.length - 1);
      const low = Math.min(RAMP.length - 2, Math.floor(share));
      shades.push(...RAMP[low].clone().lerp(RAMP[low + 1], share - low));
    }
    geometry.setAttribute("color", new THREE.Float32BufferAttribute(shades, 3));
    this.#ground = new THREE.Mesh(
      geometry,
      new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true, side: THREE.DoubleSide }),
    );
    const floor = new THREE.GridHelper(1, 8, "#8b95a5", "#8b95a5");
    floor.scale.set(LENGTH, 1, WIDTH);
    floor.position.y = -0.4 * HEIGHT - 0.01;
    const sun = new THREE.DirectionalLight("white", 1.7);
    sun.position.set(1, 3, 2);
    this.#scene.add(this.#ground, floor, sun, new THREE.AmbientLight("white", 1.3), this.#marker);
    const ink = new THREE.MeshBasicMaterial({ color: "#1b1f27" });
    for (let row = 1; row < rows; row++) {
      const stretch = new THREE.LineCurve3(this.#spot(row - 1, this.#middle), this.#spot(row, this.#middle));
      this.#scene.add(new THREE.Mesh(new THREE.TubeGeometry(stretch, 1, 0.018, 6), ink));
    }
  }

  #turn(dx, dy) {
    this.#view.around -= dx / 150;
    this.#view.above = Math.max(0.05, Math.min(1.5, this.#view.above + dy / 150));
    this.#redraw();
  }

  #pick(x, y, pick) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.#camera);
    const point = ray.intersectObject(this.#ground)[0]?.point;
    if (!point) return;
    const row = Math.round((point.x / LENGTH + 0.5) * (this.#rows.length - 1));
    pick(this.#rows[row], Math.round((point.z / WIDTH + 0.5) * 2 * this.#middle));
  }

  #redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const { clientWidth: width, clientHeight: height } = this.#canvas;
      if (!width) return;
      if (this.#canvas.dataset.size !== `${width} ${height}`) this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
      this.#camera.aspect = width / height;
      const distance = Math.max(5.3, 8.4 / this.#camera.aspect);
      this.#camera.position.setFromSphericalCoords(distance, Math.PI / 2 - this.#view.above, this.#view.around);
      this.#camera.lookAt(0, -0.25, 0);
      this.#camera.updateProjectionMatrix();
      this.#renderer.setClearColor(colours().card);
      this.#renderer.render(this.#scene, this.#camera);
      Object.assign(this.#canvas.dataset, { size: `${width} ${height}`, around: this.#view.around.toFixed(2) });
    });
  }
}
