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
  const children = [...element.childNodes];
  for (const [index, child] of fresh.childNodes.entries()) {
    if (children[index]) morph(children[index], child);
    else element.append(child.cloneNode(true));
  }
  for (const child of children.slice(fresh.childNodes.length)) child.remove();
}
