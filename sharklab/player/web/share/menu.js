/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame} from "sharklab/player/web/types.js" */
/** @import {Playback} from "sharklab/player/web/playback.js" */
/** @import Player from "sharklab/player/web/player.js" */
import { isLocal, pageAddress } from "sharklab/base/web/addresses.js";
import { copy } from "sharklab/base/web/clipboard.js";
import { button, download, el, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { loadEncoder, makeGif } from "sharklab/player/web/share/gif.js";
import { GifForm } from "sharklab/player/web/share/gif-form.js";
import { atView, snippetOf } from "sharklab/player/web/share/links.js";
import { Picture } from "sharklab/player/web/share/picture.js";
import { Popup } from "sharklab/player/web/share/popup.js";

/**
 * @typedef {{say: Message[], failed?: boolean, matters?: boolean}} Outcome
 *   A failure, or one that matters, is shown even if the menu was closed meanwhile.
 */

const PNG_SCALE = 2;
const TEXTS = /** @type {const} */ (["link", "embed"]);

/** The Share menu: a link, a snippet, a GIF, a picture and files, as far as the host has them. */
export class ShareMenu {
  /** @type {Frame[]} on show, one for each run */ frames = [];
  /** @type {Set<string>} */ busy = new Set();

  /** @param {Player} player */
  constructor(player) {
    const { resources } = player;
    const say = (/** @type {string} */ name) => plain(resources, [`share.${name}`]);
    this.player = player;
    const opener = button("share", say("menu"), () => this.toggle());
    opener.append(el("span", {}, say("menu")));
    this.popup = new Popup(opener, player.controls.root);
    this.caveat = el("p", { class: "sl-caveat" });
    // Each text is shown too, because a browser may refuse the clipboard.
    this.texts = TEXTS.map((name) => {
      const field = el("input", { readonly: "", "aria-label": say(`${name}_text`) });
      field.onclick = () => field.select();
      const act = button(name, say(name), () => this.do(name, () => this.copy(name, field)));
      return { name, field, root: el("div", { class: "sl-text", "data-text": name }, act, field) };
    });
    this.gif = new GifForm(
      resources,
      () => player.controls.index,
      () => this.do("gif", (playback) => this.saveGif(playback)),
    );
    this.picture = button("picture", say("picture"), () =>
      this.do("picture", (playback) => this.savePicture(playback)),
    );
    this.files = el("div", { class: "sl-files" }, this.picture);
    this.outcome = el("p", { class: "sl-outcome", role: "status" });
    this.popup.root.append(
      this.caveat,
      ...this.texts.map(({ root }) => root),
      this.gif.root,
      el("fieldset", {}, el("legend", {}, say("files")), this.files),
      this.outcome,
    );
    this.root = el("div", { "data-testid": "share" }, opener, this.popup.root);
  }

  toggle() {
    if (this.popup.isOpen) return this.popup.close();
    this.player.caughtUp();
    if (!this.busy.size) setText(this.outcome, "");
    this.offer();
    this.popup.open();
    this.popup.root.focus({ preventScroll: true });
  }

  /** @param {Frame[]} frames */
  draw(frames) {
    this.frames = frames;
    if (this.popup.isOpen) this.offer();
  }

  /** Shows what can be shared now. A question keeps back all that holds the rest of its run. */
  offer() {
    const { playback, resources, view } = this.player;
    if (!playback) return;
    const { caveat, quiz, files } = playback.data;
    setText(this.caveat, caveat ? plain(resources, [`share.caveat_${caveat}`]) : "");
    for (const { name, field, root } of this.texts) {
      const text = this.textOf(name);
      if (field.value !== text) field.value = text;
      root.hidden = !text;
    }
    this.gif.root.hidden = Boolean(quiz) || !resources.encoder;
    this.gif.update(playback, view.meal);
    const names = files && !quiz ? files.names : [];
    if (names.length === this.files.children.length - 1) return;
    const buttons = names.map((name) => {
      const [stem] = name.split(".");
      const save = () => this.do(`save_${stem}`, (current) => this.saveFile(current, name));
      return button(`save_${stem}`, plain(resources, [`share.file_${stem}`]), save);
    });
    this.files.replaceChildren(this.picture, ...buttons);
  }

  /** @param {typeof TEXTS[number]} name */
  textOf(name) {
    const { playback, resources, view } = this.player;
    const { address, embed, quiz } = playback?.data ?? {};
    const isPair = this.frames.length > 1;
    if (name === "link") {
      if (!address) return "";
      const url = pageAddress(address);
      return (quiz ? url : atView(url, view)).href; // an exercise opens on its question
    }
    if (!embed || quiz) return "";
    const url = atView(new URL(embed, document.baseURI), view);
    return snippetOf(url, plain(resources, ["share.embed_title"]), isPair || view.code);
  }

  /**
   * Does what a button stands for, on a run that has every edit so far, and says how it went.
   * @param {string} action
   * @param {(playback: Playback) => Promise<Outcome>} work
   */
  async do(action, work) {
    const { player, busy } = this;
    const pressed = this.root.querySelector(`[data-action=${action}]`);
    if (busy.has(action) || !player.playback) return;
    busy.add(action);
    pressed?.setAttribute("aria-busy", "true");
    this.report({ say: [] });
    await player.caughtUp();
    this.offer();
    try {
      this.report(await work(player.playback));
    } catch (error) {
      console.warn(error);
      this.report({ say: [["share.failed"]], failed: true });
    }
    busy.delete(action);
    pressed?.removeAttribute("aria-busy");
  }

  /** @param {Outcome} outcome */
  report({ say, failed = false, matters = failed }) {
    if (matters) this.popup.open();
    this.outcome.toggleAttribute("data-failed", failed);
    setText(this.outcome, plain(this.player.resources, ...say));
    if (matters) this.outcome.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {typeof TEXTS[number]} name
   * @param {HTMLInputElement} field
   * @returns {Promise<Outcome>}
   */
  async copy(name, field) {
    /** @type {Message[]} */
    const local = isLocal(location) ? [["share.local"]] : [];
    if (await copy(field.value)) return { say: [[`share.${name}_copied`], ...local] };
    field.focus();
    field.select();
    return { say: [["share.copy_by_hand"], ...local] };
  }

  /** @param {Playback} playback */
  async savePicture({ payload, data }) {
    const { resources, view } = this.player;
    const content = { figure: payload.figure, titles: data.titles ?? [], moments: [this.frames] };
    const picture = new Picture(resources, content, { scale: PNG_SCALE });
    picture.draw(this.frames);
    return save(`${data.problem}-frame-${view.frame + 1}.png`, await picture.png());
  }

  /**
   * @param {Playback} playback
   * @param {string} file
   * @returns {Promise<Outcome>}
   */
  async saveFile({ data }, file) {
    const name = `${data.problem}-${file}`;
    const content = await fetch(new URL(`${data.files?.folder}${file}`, document.baseURI))
      .then((response) => (response.ok ? response.blob() : null))
      .catch(console.warn);
    return content ? save(name, content) : { say: [["share.not_saved", { name }]], failed: true };
  }

  /**
   * @param {Playback} playback
   * @returns {Promise<Outcome>}
   */
  async saveGif(playback) {
    const { resources, view } = this.player;
    const { range, pace, progress } = this.gif;
    const { length } = playback.timeline;
    if (!range) return { say: [["share.bad_range", { length }]], failed: true };
    const order = { ...range, follow: view.follow, delay: Number(pace.value) };
    const still = playback.copy(); // the learner may go on to another level, or another board
    this.report({ say: [["share.making"]] });
    const encoder = resources.encoder && (await loadEncoder(resources.encoder).catch(console.warn));
    if (!encoder) return { say: [["share.no_encoder"]], failed: true };
    progress.value = 0;
    progress.hidden = false;
    const { file, frames, leftOut } = await makeGif(encoder, resources, still, order, (share) => {
      progress.value = share;
    }).finally(() => {
      progress.hidden = true;
    });
    const name = `${still.data.problem}-${still.timelines.length > 1 ? "comparison" : "run"}.gif`;
    download(name, file);
    /** @type {Message[]} */
    const say = [["share.gif_saved", { name, frames, kilobytes: Math.ceil(file.size / 1000) }]];
    if (range.from) say.push(["share.starts_at", { from: range.from + 1 }]);
    if (leftOut) {
      const [from, to] = [leftOut.from + 1, leftOut.to + 1];
      say.push([from < to ? "share.left_out" : "share.left_out_one", { from, to }]);
    }
    return { say, matters: Boolean(leftOut) };
  }
}

/** @type {(name: string, content: Blob) => Outcome} */
function save(name, content) {
  download(name, content);
  return { say: [["share.saved", { name }]] };
}
