// Updates the page in place, so that focus, scrolling, open rules and CSS transitions survive a repaint.
// The browser lays out and paints again only what is touched here.

const keyOf = (node) => node.getAttribute?.("data-key") ?? undefined;

// What someone has typed or ticked is not in the markup, so equal markup does not prove a form up to date.
const hasFields = (node) => node instanceof HTMLElement && (node.form !== undefined || node.querySelector("input, select, textarea"));

function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || keyOf(old) !== keyOf(fresh)) return old.replaceWith(fresh);
  if (old.isEqualNode(fresh) && !hasFields(old)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.data = fresh.data);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
  const { value, checked } = fresh;
  morphChildren(old, fresh);
  if (old.type === "checkbox") old.checked = checked;
  else if (old.matches("select, textarea:not(:focus), input:not([type=file], :focus)")) old.value = value;
}

// Whether `node` is new, and only pushes `old` along, as a new turn does at the top of the log.
function pushesAlong(node, old) {
  const key = keyOf(old);
  if (key === undefined || key === keyOf(node)) return false;
  while ((node = node.nextSibling)) if (keyOf(node) === key) return true;
  return false;
}

function morphChildren(parent, fresh) {
  let old = parent.firstChild;
  for (let node = fresh.firstChild, next; node; node = next) {
    next = node.nextSibling;
    if (!old || pushesAlong(node, old)) {
      parent.insertBefore(node, old);
    } else {
      const after = old.nextSibling;
      morph(old, node);
      old = after;
    }
  }
  while (old?.nextSibling) old.nextSibling.remove();
  old?.remove();
}
