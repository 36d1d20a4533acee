
// The end of a replay file's script. It stands in for Python, and hands screen.js the frames of replay_file.py.

const STEP_TIME = { move: 1200, result: 3500 };

async function readFrames() {
  const packed = Uint8Array.from(atob(document.getElementById("frames").textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function replay(frames) {
  const [back, play, on, slider, count] = ["back", "play", "on", "slider", "count"].map((id) => document.getElementById(id));
  const main = document.querySelector("main");
  const last = Number(slider.max);
  let shape = "wide";
  let step = 0;
  let version = 0;
  let showsLog, playing, repaint;

  const html = () => (showsLog ? frames.log : frames[shape][step]).map((piece) => frames.pieces[piece]).join("");

  function go(wanted, keepsPlaying = false) {
    [step, showsLog] = [clamp(0, wanted, last), false];
    slider.value = step;
    count.value = `${step} / ${last}`;
    version++;
    repaint?.();
    clearTimeout(playing);
    const pause = STEP_TIME[main.querySelector(".result") ? "result" : "move"];
    playing = keepsPlaying && step < last ? setTimeout(() => go(step + 1, true), pause) : undefined;
    play.textContent = playing ? "Pause" : "Play";
  }

  function answer({ act, value }) {
    if (act === "shape") shape = value;
    go(step, act === "shape" && Boolean(playing));
    if (act !== "whole_log") return;
    showsLog = true;
    version++;
    repaint();
  }

  back.onclick = () => go(step - 1);
  on.onclick = () => go(step + 1);
  play.onclick = () => (playing ? go(step) : go(step < last ? step + 1 : 0, true));
  slider.oninput = () => go(Number(slider.value));
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey && !event.target.matches("input, .map")) go(step + by);
  });

  main.previousElementSibling.hidden = false;
  main.replaceChildren();
  go(0);
  const model = {
    get: () => ({ html: html(), version }),
    on: (event, listener) => event === "change:frame" && (repaint = listener),
    send: (message) => queueMicrotask(() => answer(message)),
  };
  render({ model, el: main });
}

readFrames().then(replay);
