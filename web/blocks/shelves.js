// A toolbox that puts its blocks side by side when one column of them would have to be scrolled.

import * as Blockly from "blockly/core";

/** The toolbox keeps its size when the program's blocks are made larger or smaller. */
const SCALE = 0.62;
/** In Blockly's units: the tallest single column, the length of a shelf, and the room between blocks. */
const [TALLEST, SHELF, GAP] = [520, 350, 14];
/** In fewer pixels than this, shelves would crowd out the program. */
const ROOMY = 540;

/** Takes the place of Blockly's upright toolbox. */
export class Shelves extends Blockly.VerticalFlyout {
  getFlyoutScale() {
    return SCALE;
  }

  /** @param {Blockly.FlyoutItem[]} contents */
  layout_(contents) {
    const pieces = contents.filter((item) => item.getType() !== "sep").map((item) => item.getElement());
    const column = pieces.reduce((sum, piece) => sum + piece.getBoundingRectangle().getHeight() + GAP, 0);
    const hasRoom = this.targetWorkspace.getInjectionDiv().clientWidth >= ROOMY;
    const shelf = column > TALLEST && hasRoom ? SHELF : 0;
    let [x, y, bottom] = [0, 0, 0];
    for (const piece of pieces) {
      const box = piece.getBoundingRectangle();
      if (x + box.getWidth() > shelf) [x, y] = [0, bottom];
      piece.moveBy(GAP + x, GAP + y);
      x += box.getWidth() + GAP;
      bottom = Math.max(bottom, y + box.getHeight() + GAP);
    }
  }

  /** Blockly's own is as wide as one block. */
  reflowInternal_() {
    this.workspace_.scale = SCALE;
    const edges = this.getContents().map((item) => item.getElement().getBoundingRectangle().right);
    const width = Math.max(0, ...edges) * SCALE + Blockly.Scrollbar.scrollbarThickness;
    if (width === this.width_) return;
    this.width_ = width;
    this.position();
    this.targetWorkspace.resizeContents();
    this.targetWorkspace.recordDragTargets();
  }
}
