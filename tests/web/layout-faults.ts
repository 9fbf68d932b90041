/** Runs in the page: buttons too small for a finger, words that are cut off, spill out or overprint, and scrolling with no sign. */
function findFaults(leastTarget) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const nameOf = (element) => `${element.localName}.${element.className} "${element.textContent.trim().slice(0, 30)}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // WebKit divides a rectangle by the CSS zoom.
  const unit = Math.max(innerWidth / scope.closest('.surround').getBoundingClientRect().width, 1);
  const small = [...scope.querySelectorAll('button:enabled, input')].filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return isShown(each) && Math.min(width, height) * unit < leastTarget - 0.1;
  });

  const main = document.querySelector('main');
  const scale = main.getBoundingClientRect().width / main.offsetWidth;
  const spills = (text) => {
    if (text.parentElement.closest('.unseen')) return false;
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    // A font's box is a little higher than its line.
    const slack = 0.3 * Math.max(Number.parseFloat(getComputedStyle(text.parentElement).fontSize), 10) * scale;
    let scrollsDown = false;
    for (let box = text.parentElement; box.matches('main, main *'); box = box.parentElement) {
      const style = getComputedStyle(box);
      // Whatever is shortened on purpose shows that it is.
      if (
        style.textOverflow === 'ellipsis' ||
        style.fontSize === '0px' ||
        box.matches('.roll-heading, .level-text, .coordinates, .tile, .symbol, .hud-held')
      )
        return false;
      // A mark's label hangs outside its cell, and has to fit the board.
      if (box.matches('.mark')) continue;
      if (['inline', 'contents'].includes(style.display) || box.matches('kbd')) continue;
      scrollsDown ||= style.overflowY === 'auto';
      const { left, top, right, bottom } = box.getBoundingClientRect();
      if (words.left < left - slack || words.right > right + slack) return true;
      if (!scrollsDown && (words.top < top - slack || words.bottom > bottom + slack)) return true;
      if (box.matches('dialog, .wing, .deck, :is(.roomy, .sideways) .strip, .roll-prompt, .report')) break;
    }
    return words.left < -1 || words.right * unit > innerWidth + 1;
  };
  const overprints = (text) => {
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()];
    return lines.slice(1).some(({ top, height }, above) => {
      const step = top - lines[above].top;
      return step > 0.1 * height && step < 0.6 * height;
    });
  };
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const [spilt, overprinted] = [new Set(), new Set()];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !isShown(text.parentElement)) continue;
    if (spills(text)) spilt.add(text.parentElement);
    if (overprints(text)) overprinted.add(text.parentElement);
  }
  const cut = [...scope.querySelectorAll('h1, h2')].filter(
    (each) => getComputedStyle(each).textOverflow === 'ellipsis' && each.scrollWidth > each.clientWidth,
  );
  const unsigned = [scope, ...scope.querySelectorAll('*')].filter((each) => {
    const { overflowY, backgroundSize } = getComputedStyle(each);
    const hasMore = overflowY === 'auto' && each.scrollHeight - each.clientHeight - each.scrollTop > 3;
    return hasMore && each.matches('.fingers :not(textarea)') && !backgroundSize.includes('16px 2px');
  });
  const faults = {
    'too small': small,
    spills: [...spilt],
    overprints: [...overprinted],
    'is cut': cut,
    'scrolls with no arrow': unsigned,
  };
  return Object.entries(faults).flatMap(([fault, elements]) => elements.map((each) => `${fault}: ${nameOf(each)}`));
}

export async function layoutFaults({ page }, leastTarget = 0) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  return page.evaluate(findFaults, leastTarget);
}
