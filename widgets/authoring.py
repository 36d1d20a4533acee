"""All that another package needs to write a game's screens. docs/developing.md shows how."""

from rulebook_widgets.kit import Card, Drop, Editor, Fact, Point, Referee, Teaching, Tool, Verdict
from rulebook_widgets.learning.attempt import Attempt
from rulebook_widgets.learning.goals import all_of, any_of, equals, happens, moved, needs, never, reaches
from rulebook_widgets.learning.guide import Guide, Tip
from rulebook_widgets.learning.questions import Ask, may, yes_or_no
from rulebook_widgets.learning.remarks import told, when
from rulebook_widgets.learning.staging import Question, Staging
from rulebook_widgets.learning.steps import Chapter, Course
from rulebook_widgets.playing import motion
from rulebook_widgets.playing.regions import Folded, Group, Piece, Regions
from rulebook_widgets.playing.scene import Board, Choice, Scene, halo
from rulebook_widgets.playing.story import Ending, Offer, Result, Story
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, at, svg, tag, text
from rulebook_widgets.ui.panel import Exhibit

__all__ = [
    "Ask",
    "Attempt",
    "Board",
    "Card",
    "Chapter",
    "Choice",
    "Course",
    "Drop",
    "Editor",
    "Ending",
    "Exhibit",
    "Fact",
    "Folded",
    "Group",
    "Guide",
    "Markup",
    "Offer",
    "Piece",
    "Point",
    "Question",
    "Referee",
    "Regions",
    "Result",
    "Scene",
    "Staging",
    "Story",
    "Teaching",
    "Tip",
    "Tool",
    "Verdict",
    "all_of",
    "any_of",
    "at",
    "equals",
    "forms",
    "halo",
    "happens",
    "may",
    "motion",
    "moved",
    "needs",
    "never",
    "reaches",
    "svg",
    "tag",
    "text",
    "told",
    "when",
    "yes_or_no",
]
