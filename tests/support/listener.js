// Keys go in, and only the accessibility tree comes out.

/** A player who has a keyboard, and what Chromium gives a screen reader. */
export class Listener {
  static async of(app) {
    const devtools = await app.page.context().newCDPSession(app.page);
    return Object.assign(new Listener(), { app, devtools });
  }

  async #tree() {
    await this.app.settled();
    const { nodes } = await this.devtools.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const walk = (node) =>
      node ? [node, ...node.childIds.flatMap((id) => walk(byId.get(id)))] : [];
    return { walk, nodes: walk(nodes[0]).filter(({ ignored }) => !ignored) };
  }

  /** The cells in reading order, the name of what has the focus, and the last announcement. */
  async hear() {
    const { nodes, walk } = await this.#tree();
    const property = (node, key) => node.properties?.find(({ name }) => name === key)?.value.value;
    const speech = nodes.find(
      (node) => property(node, "live") === "polite" && node.role.value !== "status",
    );
    return {
      cells: nodes.filter(({ role }) => role.value === "gridcell").map(({ name }) => name.value),
      focus: nodes.findLast((node) => property(node, "focused"))?.name.value,
      said: walk(speech).find(({ role }) => role?.value === "StaticText")?.name.value,
    };
  }

  async press(...keys) {
    for (const key of keys) await this.app.page.keyboard.press(key);
    return this.hear();
  }

  async tabTo(name, key = "Tab") {
    for (let tabs = 0; tabs < 30; tabs++) if (name.test((await this.press(key)).focus)) return;
    throw new Error(`Tab never reached ${name}`);
  }
}

export const placeIn = (words) => /row (\d+), column (\d+)/i.exec(words).slice(1).map(Number);

/** The arrow keys from the cell with this label to a row and a column. */
export function arrows(label, [toRow, toColumn]) {
  const [row, column] = placeIn(label);
  const times = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
  return [
    ...times(toRow - row, "ArrowUp", "ArrowDown"),
    ...times(toColumn - column, "ArrowLeft", "ArrowRight"),
  ];
}
