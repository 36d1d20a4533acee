"""Teaching Fuego to a group."""

from __future__ import annotations

from rulebook.core.engine import Setup
from rulebook.fuego.model.components import Parts
from rulebook.fuego.model.state import FLAMES_EACH, ROUNDS_TO_WIN, SEATING, SET_ASIDE, TRICKS
from rulebook_widgets.kit import Point, Teaching


def _point(words: str, rules: str = "") -> Point:
    return Point(words, tuple(f"fuego.{rule}" for rule in rules.split()))


SEATS = {
    2: _point("Sit opposite each other.", "two.setup"),
    3: _point("Choose a solo player. The other two are a team.", "three.setup"),
    4: _point("Form two teams, with partners sitting opposite.", "setup.teams"),
}
ORDER = {
    2: _point("The leader plays cards 1 and 3, the other player 2 and 4.", "two.order"),
    3: _point(
        "Team lead: leader, solo, teammate, solo. Solo lead: solo, heat token, solo, the other.",
        "three.order",
    ),
    4: _point("The leader plays any card, then one card each, clockwise.", "trick.turn trick.lead"),
}
STEAL = {
    2: _point("The winner steals from the opponent, never from the torch.", "two.steal"),
    3: _point(
        "A team winner steals from solo and takes the heat token. Solo steals from whoever has the heat.",
        "three.team-steals three.solo-steals",
    ),
    4: _point("The winner steals from the opponent on their left.", "steal.left"),
}
FOLLOW = _point("Follow the lead suit if you can. If not, play anything.", "trick.follow trick.off-suit")
WIN = _point("The highest face-up card of the lead suit wins; of equals, the later.", "win.highest win.tie")
HAUL = _point(
    "The haul is the flames on the winning card, plus one for each face-up Wildfire and flame token.",
    "flames.card flames.wildfire flames.token",
)
NEXT = _point(
    "The winner leads next. If all four are face down, whoever played the fourth card does.", "next.winner next.fourth"
)
WILDFIRE = _point(
    "A Wildfire may be played as the lead suit, but is never forced. Leading one, name its suit.",
    "wildfire.follow wildfire.optional wildfire.lead",
)
TOKEN = _point(
    "A strike token goes on the card you are playing: raise its number, change its suit (into the lead "
    "suit counts as following), or add a flame. Hold one at most.",
    "token.use token.suit token.limit",
)
MATCH = _point(
    "The same value as the latest face-up card is a match: both turn face down and you draw a spare token, "
    "if any is left. If the lead is turned over, the next card is a new lead.",
    "match.strike match.token match.new-lead",
)
TORCH = _point(
    "Face-up torch cards are part of your hand. Uncovered cards turn up, and their tokens become yours.",
    "torch.play torch.turn-up torch.tokens",
)
ROUND = (
    _point("If any one player runs out of flames, their side loses the round at once.", "round.out"),
    _point(
        f"Otherwise, after {TRICKS} tricks, the side with more flames in total wins. The white flame breaks a tie.",
        "round.most round.tie",
    ),
    _point(
        f"Reset everything; the winners choose who leads. First to {ROUNDS_TO_WIN} rounds wins.",
        "round.next game.best-of-three",
    ),
)


def teaching(setup: Setup[Parts]) -> Teaching:
    players, sizes = setup.players, SEATING[setup.players].hand_sizes
    torch = [TORCH] if players < 4 else []
    caliente = [_point("Turn up a Caliente card and read it aloud.", "caliente.use")] * (
        setup.options["caliente"] != "none"
    )
    deal = (
        f"{sizes[0]} cards to the solo player and {sizes[1]} to each of the team"
        if players == 3
        else f"{sizes[0]} cards each"
    )
    build = _point(
        f"Build a torch for {'the solo player' if players == 3 else 'each player'}: rows of 1, 2, 1, 2, 1, bottom "
        "card face up, a strike token on the fourth card, a flame (never the white one) on each of the top three.",
        "torch.build",
    )
    heat = _point(
        "The team player with the white flame takes the heat token; if solo has it, the team chooses.",
        "three.heat-start",
    )
    return Teaching(
        checklist=[
            SEATS[players],
            _point("Lay out the four fire line markers.", "trick.turn"),
            _point(f"Shuffle, and deal {deal}.", "setup.deal"),
            *([build] if torch else []),
            _point(f"Set the last {SET_ASIDE} cards aside, unseen.", "setup.deal"),
            _point(
                f"Give out {FLAMES_EACH} flames each at random. Whoever gets the white one leads.",
                "setup.flames",
            ),
            _point("Give each player a strike token, face up. Keep the rest nearby.", "setup.tokens"),
            *([heat] if players == 3 else []),
            *caliente,
        ],
        script={
            "Theme": [_point("Each of us tends a little fire, and feeds it with flames stolen from the other side.")],
            "Goal": ROUND,
            "A turn": [ORDER[players], FOLLOW, WIN, HAUL, STEAL[players], NEXT],
            "Details": [WILDFIRE, TOKEN, MATCH, *torch],
            "One tip": [
                _point(
                    "High cards win tricks but show few flames. Win with the lowest card that will do.",
                    "flames.card",
                )
            ],
        },
        often_missed=[
            f"fuego.{rule}" for rule in ("match.gone", "match.new-lead", "token.suit", "win.tie", "round.out")
        ]
        + ["fuego.torch.play"] * bool(torch),
        aid={
            "A trick": [ORDER[players], FOLLOW, WIN, HAUL, STEAL[players], NEXT],
            "Twists": [WILDFIRE, TOKEN, MATCH, *torch],
            "Winning": ROUND,
        },
    )
