// Draws on canvases in the worker, for CanvasSurface.java. A colour is a number, 0xAARRGGBB.

/** @param {number} argb */
function cssOf(argb) {
  const rgba = ((argb << 8) | (argb >>> 24)) >>> 0;
  return "#" + rgba.toString(16).padStart(8, "0");
}

function newContext() {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) {
    throw new Error("the browser gives no canvas");
  }
  return context;
}

export class Painter {
  /** @type {Map<string, OffscreenCanvasRenderingContext2D>} */
  #contexts = new Map();
  /** The names of the canvases in the current frame. @type {string[]} */
  #opened = [];
  #context = newContext();
  /** Pixels must be put on a canvas before they can be stretched. */
  #scratch = newContext();
  #path = new Path2D();

  /** @param {string} name @param {number} width @param {number} height */
  open(name, width, height) {
    this.#context = this.#contexts.get(name) ?? newContext();
    this.#contexts.set(name, this.#context);
    this.#opened.push(name);
    resize(this.#context.canvas, Math.max(1, width), Math.max(1, height));
    this.#context.imageSmoothingEnabled = false;
    this.#context.lineJoin = "round";
  }

  /** Ends the frame, and returns its pictures by name. */
  finish() {
    const opened = [...this.#contexts].filter(([name]) => this.#opened.includes(name));
    this.#opened = [];
    return new Map(opened.map(([name, context]) => [name, context.canvas.transferToImageBitmap()]));
  }

  /**
   * @param {Int32Array} pixels premultiplied, as in Bitmap.java
   * @param {number} columns @param {number} rows
   * @param {number} x @param {number} y @param {number} width @param {number} height
   */
  image(pixels, columns, rows, x, y, width, height) {
    const image = new ImageData(columns, rows);
    const bytes = image.data;
    for (let i = 0; i < columns * rows; i++) {
      const pixel = pixels[i] ?? 0;
      const alpha = pixel >>> 24;
      const factor = alpha === 255 ? 1 : 255 / alpha;
      bytes[4 * i] = ((pixel >> 16) & 255) * factor;
      bytes[4 * i + 1] = ((pixel >> 8) & 255) * factor;
      bytes[4 * i + 2] = (pixel & 255) * factor;
      bytes[4 * i + 3] = alpha;
    }
    resize(this.#scratch.canvas, columns, rows);
    this.#scratch.putImageData(image, 0, 0);
    this.#context.drawImage(this.#scratch.canvas, x, y, width, height);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} color */
  fillRect(x, y, width, height, color) {
    this.#context.fillStyle = cssOf(color);
    this.#context.fillRect(x, y, width, height);
  }

  /** Adds a point to the path that the next fill or stroke uses. @param {number} x @param {number} y */
  lineTo(x, y) {
    this.#path.lineTo(x, y);
  }

  /** @param {number} x @param {number} y @param {number} radius */
  circle(x, y, radius) {
    this.#path.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {number} color */
  fill(color) {
    this.#context.fillStyle = cssOf(color);
    this.#context.fill(this.#path);
    this.#path = new Path2D();
  }

  /** @param {number} color @param {number} width @param {boolean} dashed */
  stroke(color, width, dashed) {
    this.#context.strokeStyle = cssOf(color);
    this.#context.lineWidth = width;
    this.#context.lineCap = dashed ? "butt" : "round";
    this.#context.setLineDash(dashed ? [2 * width] : []);
    this.#context.stroke(this.#path);
    this.#path = new Path2D();
  }

  /** @param {string} text @param {number} size */
  textWidth(text, size) {
    this.#context.font = `${size}px sans-serif`;
    return Math.ceil(this.#context.measureText(text).width);
  }

  /** @param {string} text @param {number} x @param {number} y @param {number} size @param {number} color */
  text(text, x, y, size, color) {
    this.#context.font = `${size}px sans-serif`;
    this.#context.fillStyle = cssOf(color);
    this.#context.fillText(text, x, y);
  }
}

/** Setting a size allocates new pixels, even if the size stays the same. */
function resize(/** @type {OffscreenCanvas} */ canvas, /** @type {number} */ width, /** @type {number} */ height) {
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}
