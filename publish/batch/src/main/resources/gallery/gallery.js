/**
 * Returns an element that the page must have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Drops case and accents. The marks of Thai and kana stay, since they make other words.
 * @param {string} text
 */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toUpperCase();
}

const CARDS_AT_A_TIME = 120;

const grid = find("section", HTMLElement);
const form = find("form", HTMLFormElement);
const search = find("[name=words]", HTMLInputElement);
const size = find("[name=size]", HTMLInputElement);
const kinds = [...find("fieldset", HTMLFieldSetElement).querySelectorAll("input")];
const cards = [...document.querySelectorAll("article")].map((element) => ({
  element,
  gloss: fold(element.querySelector("h2")?.textContent ?? ""),
  text: fold(
    [element.dataset.file, ...[...element.querySelectorAll("h2, p, li")].map((part) => part.textContent)].join(" "),
  ),
}));

/**
 * @param {HTMLElement} card
 * @param {string} kind
 */
function isOf(card, kind) {
  return kind === "all" || card.classList.contains(kind);
}

/** @type {HTMLElement[]} */
let matches = [];

/** Cards join the page as it is scrolled, so that thousands cost no more than a few. */
function showMore() {
  const shown = grid.childElementCount;
  grid.append(...matches.slice(shown, shown + CARDS_AT_A_TIME));
  // Observing again tells whether the end is still near.
  nearEnd.disconnect();
  if (grid.childElementCount < matches.length) nearEnd.observe(find("footer", HTMLElement));
}

const nearEnd = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && showMore(), {
  rootMargin: "1000px",
});

function filter() {
  const query = fold(search.value).trim();
  const words = query.split(/\s+/);
  const found = cards.filter((card) => words.every((word) => card.text.includes(word)));
  const chosen = kinds.find((kind) => kind.checked)?.value ?? "all";
  /** @param {string} gloss */
  const likeness = (gloss) =>
    query === "" ? 0 : Number(gloss === query) + Number(gloss.startsWith(query)) + Number(gloss.includes(query));
  matches = found
    .filter((card) => isOf(card.element, chosen))
    .sort((one, other) => likeness(other.gloss) - likeness(one.gloss))
    .map((card) => card.element);
  grid.replaceChildren();
  showMore();
  for (const kind of kinds) {
    const count = found.filter((card) => isOf(card.element, kind.value)).length;
    kind.parentElement?.querySelector("b")?.replaceChildren(String(count));
    kind.parentElement?.toggleAttribute("hidden", kind.value === "pending" && count === 0 && !kind.checked);
  }
  find("output", HTMLOutputElement).value =
    matches.length === 0 ? "No sign matches." : `Showing ${matches.length} of ${cards.length}`;
}

/**
 * A browser allows only so many players, so a video has one only while it is in sight.
 * @param {IntersectionObserverEntry} entry
 */
function playInSight({ target, isIntersecting }) {
  const link = target.querySelector("a");
  const playing = target.querySelector("video");
  if (isIntersecting && link && !playing) {
    link.append(
      Object.assign(document.createElement("video"), {
        muted: true,
        loop: true,
        autoplay: true,
        playsInline: true,
        src: link.href,
      }),
    );
  } else if (!isIntersecting && playing) {
    playing.removeAttribute("src");
    playing.load();
    playing.remove();
  }
}

const sight = new IntersectionObserver((entries) => entries.forEach(playInSight), { rootMargin: "200px" });
for (const { element } of cards) {
  if (element.querySelector("[data-video]")) sight.observe(element);
}

function resize() {
  document.documentElement.style.setProperty("--size", `${size.value}px`);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  if (event.target === size) {
    resize();
  } else {
    filter();
    scrollTo(0, 0);
  }
});
// Going back to the page restores the form after this script has run.
addEventListener("pageshow", (event) => {
  resize();
  if (!event.persisted) filter();
});
grid.classList.add("ready");
filter();
