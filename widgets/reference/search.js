// rulebook/core/search.py, step for step, over the index that Python wrote. A browser test holds the two together.

function makeSearch(data) {
  const known = new Map(data.meanings);
  const weights = new Map(data.weights);
  const holders = new Map(data.holders);
  const filler = new Set(data.filler);
  const jargon = new Set(data.jargon);

  function wordsOf(text) {
    const plain = text.toLowerCase().replace(/['’]s(?![a-z])/g, "").replace(/['’]/g, "");
    return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !filler.has(word));
  }

  function formsOf(word) {
    const forms = [word];
    for (const [ending, plain] of data.endings) {
      const base = word.slice(0, -ending.length);
      if (!word.endsWith(ending) || base.length + plain.length < 3) continue;
      forms.push(base + plain);
      if (base.at(-1) === base.at(-2) && !plain) forms.push(base.slice(0, -1));
    }
    return forms;
  }

  function isWithin(typed, other, slips) {
    if (Math.abs(typed.length - other.length) > slips) return false;
    while (typed && other && typed[0] === other[0]) [typed, other] = [typed.slice(1), other.slice(1)];
    if (typed === other || !slips) return typed === other;
    const mended = [[1, 0], [0, 1], [1, 1]];
    if (typed[0] === other[1] && typed[1] === other[0]) mended.push([2, 2]);
    return mended.some(([a, b]) => isWithin(typed.slice(a), other.slice(b), slips - 1));
  }

  function meaningOf(word) {
    const forms = formsOf(word);
    for (const form of forms) if (known.has(form)) return known.get(form);
    if (/^[0-9]+$/.test(word)) return [];
    for (let slips = 1; slips <= (word.length >= 5) + (word.length >= 7); slips++) {
      for (const form of forms) {
        for (const [other, meaning] of known) {
          if (form.length >= 5 && other[0] === form[0] && isWithin(form, other, slips)) return meaning;
        }
      }
    }
    return null;
  }

  function weightsOf(meaning) {
    const found = new Map();
    for (const [term, percent] of meaning) {
      for (const [rule, weight] of weights.get(term) ?? []) {
        found.set(rule, Math.max(found.get(rule) ?? 0, weight * percent));
      }
    }
    return found;
  }

  // The ids of the best matches first; none when the question is about something else.
  return function search(question) {
    const wanted = question.trim().toLowerCase();
    const exact = data.rules.filter((names) => names.includes(wanted));
    if (exact.length) return exact.map(([id]) => id);
    const read = wordsOf(question).slice(0, data.mostWords).map(meaningOf);
    const meanings = read.filter((meaning) => meaning?.length);
    const scores = data.rules.map(() => 0);
    const evidence = data.rules.map(() => 0);
    for (const meaning of new Map(meanings.map((meaning) => [String(meaning), meaning])).values()) {
      for (const [rule, weight] of weightsOf(meaning)) scores[rule] += weight;
      const kind = meaning.some(([stem]) => jargon.has(stem)) ? "jargon" : "plain";
      const holding = new Set(meaning.flatMap(([stem]) => holders.get(stem) ?? []));
      for (const rule of holding) evidence[rule] += data.evidence[kind];
    }
    const doubt = data.evidence.unknown * read.filter((meaning) => !meaning).length;
    if (!meanings.length || (doubt && Math.max(...evidence) <= doubt)) return [];
    meanings.slice(1).forEach((other, place) => {
      const pairs = meanings[place].flatMap(([a, p]) => other.map(([b, q]) => [[a, b].sort().join(" "), Math.min(p, q)]));
      for (const [rule, weight] of weightsOf(pairs)) scores[rule] += weight;
    });
    const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, data.mostResults);
    return best.filter((rule) => scores[rule] * 3 >= scores[best[0]]).map((rule) => data.rules[rule][0]);
  };
}
