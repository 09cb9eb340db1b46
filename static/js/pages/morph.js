// Updating the page in place, so that focus, scrolling and a finger on its way down are kept.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Updates `node` to match `fresh`, which is not changed. */
export function morph(node, fresh) {
  if (node.nodeName !== fresh.nodeName) {
    node.replaceWith(fresh.cloneNode(true));
  } else if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
  } else if (node.nodeName === "STYLE") {
    node.textContent = fresh.textContent; // Its nonce must stay the one that the page came with.
  } else if (!node.isEqualNode(fresh)) {
    morphAttributes(node, fresh);
    morphChildren(node, fresh);
    if (node.nodeName === "SELECT") node.value = fresh.value;
  }
}

function morphAttributes(element, fresh) {
  for (const name of element.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function morphChildren(element, fresh) {
  const remaining = [...element.childNodes];
  for (const wanted of fresh.childNodes) {
    const index = indexOfMatch(remaining, wanted);
    if (index < 0) {
      element.insertBefore(wanted.cloneNode(true), remaining[0] ?? null);
    } else {
      for (const passed of remaining.splice(0, index)) passed.remove();
      morph(remaining.shift(), wanted);
    }
  }
  for (const child of remaining) child.remove();
}

/** A node with an id is matched by that, so that a field in use never becomes another row's. */
function indexOfMatch(nodes, wanted) {
  if (wanted.id) return nodes.findIndex(({ id }) => id === wanted.id);
  return nodes.length && !nodes[0].id ? 0 : -1;
}
