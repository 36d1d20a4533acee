"""The Share screen: a link to copy, its QR code, and a box for a link that was sent."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

from rulebook.core.engine import Engine
from rulebook.files.addresses import TooLong
from rulebook_widgets import address
from rulebook_widgets.sharing.offers import Offer, link_of
from rulebook_widgets.ui.confirm import Confirm
from rulebook_widgets.ui.forms import chosen, select
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel

LONGEST_SCANNED = 2000
"""A longer link's QR code is too fine for a camera, and some chats cut the link."""
THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
NO_SITE = (
    "This copy of Rulebook has no published web site, so the link is not a web address and has no QR code. "
    "Whoever gets it opens this game's what-if lab, presses Share, and pastes it there."
)
LOCAL_SITE = "This address works only on this computer. Anyone else can paste it under Share, in their own lab."


def qr_code(link: str) -> Markup:
    import segno

    picture = segno.make_qr(link, error="L").svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return tag("div", Markup(picture), class_="qr", role="img", aria_label="The link as a QR code")


class Share(Panel):
    """It starts on the offer `first`, which must spoil nothing. `opened` is given a pasted link or line."""

    title = "Share"

    def __init__(
        self,
        engine: Engine[Any, Any],
        offers: Sequence[Offer],
        first: int = 0,
        opened: Callable[[str, str], None] | None = None,
    ) -> None:
        self.engine, self.offers, self.opened = engine, offers, opened
        self.may_spoil = False
        self.pasted = ""
        self._show(offers[first])

    def _show(self, offer: Offer) -> None:
        self.offer = offer
        try:
            self.link = link_of(self.engine, offer.page, offer.content())
        except TooLong:
            self.link = ""
        self._code = qr_code(self.link) if address.is_published() and 0 < len(self.link) <= LONGEST_SCANNED else None

    def render(self) -> Markup:
        sending = tag("div", self._choices(), tag("p", self.offer.words), self._link(), self._caveats())
        return tag("div", sending, self._code, self.opened and self._paste_box(), class_="share")

    def _alike(self) -> dict[int, str]:
        return {n: offer.seen_by for n, offer in enumerate(self.offers) if offer.label == self.offer.label}

    def _choices(self) -> Markup:
        labels = [offer.label for offer in self.offers]
        kinds = [
            button(label, f"offer {labels.index(label)}", "on" * on, aria_pressed=str(on).lower())
            for label in dict.fromkeys(labels)
            for on in [label == self.offer.label]
        ]
        views = self._alike()
        whose = len(views) > 1 and select("seen_by", "Whose view", views, self.offers.index(self.offer))
        return join(len(kinds) > 1 and tag("div", kinds, whose, class_="row"))

    def _link(self) -> Markup:
        if not self.link:
            return Markup()
        return tag(
            "div",
            tag("textarea", self.link, readonly=True, rows=3, aria_label="The link"),
            tag(
                "div",
                tag("button", "Copy the link", type="button", class_="main", data_copy=True),
                tag("span", role="status", class_="soft"),
                class_="row",
            ),
            class_="copyable",
            data_key=self.offers.index(self.offer),
        )

    def _caveats(self) -> Markup:
        length, where = len(self.link), ""
        if not address.is_published():
            where = NO_SITE
        elif urlsplit(address.site()).hostname in THIS_COMPUTER:
            where = LOCAL_SITE
        if 0 < length <= LONGEST_SCANNED:
            return join(where and note(where, tone="hint"))
        words = "This is too long for a link."
        if length:
            words = f"At {length:,} characters, this link is too long for a QR code, and some chats will cut it."
        instead = self.offer.file and [
            tag("p", "Send the file instead. It opens in the what-if lab, under “Save or open”."),
            button("Download the file", "download", "" if length else "main"),
        ]
        return join(note(tag("p", words), instead, tone="hint"), bool(length and where) and note(where, tone="hint"))

    def _paste_box(self) -> Markup:
        return tag(
            "div",
            tag("h4", "Open a link that you were sent"),
            tag("textarea", self.pasted, rows=2, data_field="paste", aria_label="Paste a link or a line"),
            tag("div", button("Open it", "open"), class_="row"),
        )

    def on_offer(self, number: str) -> None:
        offer = self.offers[int(number)]
        if offer.spoils and not self.may_spoil:
            warning = "This link holds secrets that you have not been shown. Whoever opens it can see them."
            self.child = Confirm("Share secrets?", warning, "Yes, make the link", lambda: self._spoil(offer))
        else:
            self._show(offer)

    def _spoil(self, offer: Offer) -> None:
        self.may_spoil = True
        self._show(offer)

    def on_seen_by(self, _: str, index: str) -> None:
        self.on_offer(str(chosen(self._alike(), index)))

    def on_download(self, _: str) -> None:
        if self.offer.file:
            self.download = (f"{self.engine.name}.json", self.offer.file())

    def on_paste(self, _: str, text: str) -> None:
        self.pasted = text

    def on_open(self, _: str) -> None:
        if self.opened:
            self.opened(self.pasted, "The pasted text")
