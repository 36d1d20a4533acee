"""Fuego's notebooks."""

from rulebook_widgets.fuego.lessons import scoring as lessons_scoring
from rulebook_widgets.fuego.lessons import strategy
from rulebook_widgets.fuego.lessons import tricks as lessons_tricks
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course

COURSE = Course(
    "A trick-taking duel of two teams. Win low, cancel cards, and steal their last flame.",
    (
        Chapter(
            "01-goal",
            "The goal, and your first trick",
            "Set-up, leading and following suit.",
            lessons_tricks.GOAL,
        ),
        Chapter("02-wildfire", "Wildfire", "The black cards that can be any suit.", lessons_tricks.WILDFIRE),
        Chapter("03-tokens", "Strike tokens", "Three ways to bend a card.", lessons_tricks.TOKENS),
        Chapter("04-matches", "Striking a match", "Equal cards cancel each other.", lessons_tricks.MATCHES),
        Chapter("05-flames", "Flames and rounds", "What a trick pays, and how to win.", lessons_scoring.FLAMES),
        Chapter(
            "06-fewer-players",
            "Two or three players",
            "Torches, the heat token and Caliente cards.",
            lessons_scoring.FEWER_PLAYERS,
        ),
        Chapter("strategy-matching", "When to match", "See who wins instead.", strategy.MATCHING, shelf="Play well"),
        Chapter(
            "strategy-stealing",
            "Who should take the trick?",
            "You or your partner, and from whom.",
            strategy.STEALING,
            shelf="Play well",
        ),
        Chapter(
            "strategy-spending",
            "Spending tokens and Wildfires",
            "Use them where they pay your side.",
            strategy.SPENDING,
            shelf="Play well",
        ),
        Chapter(
            "which-cards-win",
            "Which cards win?",
            "High cards win tricks, but do they win flames?",
            cells=[code('exhibit("fuego", "card-wins")')],
            shelf="Explore",
        ),
        Chapter("tour", "A tour of Fuego", "One round, phase by phase.", shelf="Notebooks"),
        Chapter("study-matches", "When should I strike a match?", "A study.", shelf="Notebooks"),
        Chapter("study-leads", "What should I lead?", "A study.", shelf="Notebooks"),
        Chapter("study", "Is the white flame worth leading for?", "A study.", shelf="Notebooks"),
    ),
)
