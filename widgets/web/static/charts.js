// Draws a screen's charts. plotly.js is fetched when the first one is shown.

let loading;

function loadPlotly(address) {
  return (loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address, onload: resolve });
    script.onerror = () => {
      loading = undefined;
      reject();
    };
    document.head.append(script);
  }));
}

export async function showCharts(box, charts, address) {
  for (const old of box.children) window.Plotly?.purge(old);
  const places = charts.map(({ layout }) => {
    const place = Object.assign(document.createElement("div"), { className: "rulebook-chart" });
    place.style.height = `${layout.height ?? 360}px`;
    return place;
  });
  box.replaceChildren(...places);
  if (!charts.length) return;
  try {
    await loadPlotly(address);
  } catch {
    for (const place of places) place.textContent = "This chart could not be fetched. Check the network, and reload.";
    return;
  }
  places.forEach((place, n) => place.isConnected && Plotly.newPlot(place, charts[n]));
}
