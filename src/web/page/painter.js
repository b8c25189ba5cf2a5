// Draws on canvases in the worker, for CanvasSurface.java. A colour is a number, 0xAARRGGBB.

/** @param {number} argb */
function cssOf(argb) {
  const rgba = ((argb << 8) | (argb >>> 24)) >>> 0;
  return "#" + rgba.toString(16).padStart(8, "0");
}

/** A canvas stores a pixel as 0xAABBGGRR, and not premultiplied. @param {number} pixel */
function canvasPixel(pixel) {
  const alpha = pixel >>> 24;
  const swapped = (pixel & 0xff00ff00) | ((pixel >> 16) & 255) | ((pixel & 255) << 16);
  return alpha === 255 || alpha === 0 ? swapped : withoutPremultiplying(swapped, alpha);
}

/** @param {number} pixel @param {number} alpha */
function withoutPremultiplying(pixel, alpha) {
  let result = alpha << 24;
  for (let shift = 0; shift <= 16; shift += 8) {
    result |= Math.min(255, (((pixel >> shift) & 255) * 255) / alpha) << shift;
  }
  return result;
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
  /** Setting a colour is slow, so it is set only when it changes. */
  #fillColor = NaN;

  /** @param {string} name @param {number} width @param {number} height */
  open(name, width, height) {
    this.#context = this.#contexts.get(name) ?? newContext();
    this.#contexts.set(name, this.#context);
    this.#opened.push(name);
    resize(this.#context.canvas, Math.max(1, width), Math.max(1, height));
    this.#context.imageSmoothingEnabled = false;
    this.#context.lineJoin = "round";
    this.#fillColor = NaN;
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
    const converted = new Int32Array(image.data.buffer);
    for (let i = 0; i < converted.length; i++) {
      converted[i] = canvasPixel(pixels[i] ?? 0);
    }
    resize(this.#scratch.canvas, columns, rows);
    this.#scratch.putImageData(image, 0, 0);
    this.#context.drawImage(this.#scratch.canvas, x, y, width, height);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} color */
  fillRect(x, y, width, height, color) {
    this.#useFill(color);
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
    this.#useFill(color);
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
    this.#useFill(color);
    this.#context.fillText(text, x, y);
  }

  /** @param {number} color */
  #useFill(color) {
    if (color !== this.#fillColor) {
      this.#fillColor = color;
      this.#context.fillStyle = cssOf(color);
    }
  }
}

/** Setting a size allocates new pixels, even if the size stays the same. */
function resize(/** @type {OffscreenCanvas} */ canvas, /** @type {number} */ width, /** @type {number} */ height) {
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}
