// A panel as an SVG file: its caption, its picture as it stands, and the page's legend.

const serialized = node => new XMLSerializer().serializeToString(node);

function savePanel(panel) {
  const [name, answer] = ["b", ".answer"].map(part => panel.figure.querySelector(part).textContent);
  const sheet = new DOMParser().parseFromString(sceneData.sheet.svg, "image/svg+xml");
  const [title, heading, caption] = sheet.querySelectorAll("title, text");
  title.textContent = heading.textContent = `${name}: ${answer}`;
  caption.textContent = panel.caption().replace("\n", "; ");
  if (panel.figure.matches(".wrong")) heading.setAttribute("fill", "#b3151c");
  const picture = sheet.documentElement.appendChild(sheet.createElementNS(SVG, "g"));
  picture.setAttribute("transform", sceneData.sheet.transform);
  picture.innerHTML = savedPicture(panel);
  download(`${name} step ${panel.shading.step}`, serialized(sheet));
}

function savedPicture(panel) {
  const { scene, shading, run } = panel;
  const fills = () => shading.shapes().map(({ path, colour }) => `<path d="${path}" fill="${colour}" opacity="${OPACITY}"/>`);
  const ring = panel.ring().map(({ path, colour, width }) => `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`);
  const route = panel.isFinished && run.route !== null ? scene.routes[run.route] : "";
  const marks = serialized(document.getElementById("marks"));
  return [scene.floor, ...(scene.isRaster ? [savedBitmap(panel)] : fills()), scene.foreground, route, scene.text, ...ring, marks].join("");
}

// Millions of shapes would be too heavy, so a raster scene's shading is a bitmap, sharp at any size.
function savedBitmap(panel) {
  const { scene } = panel, zoom = Math.ceil(1600 / Math.max(scene.columns, scene.rows));
  const canvas = newCanvas(scene.columns * zoom, scene.rows * zoom);
  const shading = new Shading(panel, canvas.width, canvas.height);
  shading.seek(panel.shading.step, Infinity);
  shading.paint(canvas.getContext("2d"));
  const [width, height] = scene.extent;
  return `<image width="${width}" height="${height}" preserveAspectRatio="none" href="${canvas.toDataURL()}"/>`;
}
