"""The lesson “Stop a moon”."""

from hearts.engine.record import Bookmark
from hearts.learn.answers import Answer
from hearts.learn.course import reasons
from hearts.learn.lesson import Lesson, Question
from hearts.text import _

LESSON = Lesson(
    title=_("Stop a moon"),
    teaching=(
        _(
            "A player who takes all 13 hearts and the {QS} shoots the moon. They score 0, and"
            " you score 26."
        ),
        _(
            "So watch who takes the points. When one player has every point and keeps winning"
            " tricks, stop dodging."
        ),
        _(
            "One heart taken by anyone else ends it. Keep a high heart back, and spend it on "
            "a trick that it can win."
        ),
    ),
    questions=(
        Question(
            place=Bookmark(
                411802,
                1,
                "8C JC AC 7C KC JD KD QS KS 9C QC AH 2C KS QC AC JS 6S 7S AS TS 8S 5S QS 4D 7D "
                "2D JD 9D AD 3D QH KD 5C 2S 3C QD 3S 4S 4C TD 9C 8C 6C TH 8H 7H 9H 8D 9S JC 7C "
                "6D 3H JH 4H KH",
            ),
            ask=_("{Carol} has every point so far."),
            answer=Answer.read("AH"),
            reason=_("A few hearts are a small price. Now {Carol} cannot take all 26."),
            wrong=_(
                "That leaves {Carol} with every point. Your {AH} could take this trick, and "
                "end her moon now."
            ),
        ),
        Question(
            place=Bookmark(
                403090,
                3,
                "9C AD KS 6C 7C QS 6D TD QD 9D KD TH 2C AC QC 3C AD 4D QD KD 3S AS JS 4S 4C 8H "
                "TH 9C KC 8C 3D 2D TS 7S 8S 2S 4H QS 3H 2H KS 9S 6D 5D JC 7C TD 7D TC 6C 5H 8D "
                "AH 6S",
            ),
            ask=_("{Ben} has 19, and you cannot beat the {AH}."),
            answer=Answer.read("7H/6H"),
            reason=_("You kept the {QH}, which may still win a heart trick."),
            wrong=reasons.wastes_the_stopper("QH", shooter=2),
        ),
        Question(
            place=Bookmark(
                421745,
                2,
                "KD QS AS QC AC KS JC TH AH 8C 9D QD 2C 8C 5C AC 3C JC JS QS AD TD KD 4C JD 9D "
                "5S 6C 7S 4S 6S KS 7C 9C QD 8S 7D 6D 9S TC 3D 2D TS QC AH 8D 8H 7H KH 5D 4H 6H "
                "QH 4D 3H",
            ),
            ask=_("{Anne} has 19. What will you need later?"),
            answer=Answer.read("5H"),
            reason=_("With the {QH} gone, your {JH} is the highest heart left."),
            wrong=reasons.wastes_the_stopper("JH", shooter=1),
        ),
        Question(
            place=Bookmark(
                422501,
                2,
                "QC KC JD 7C AC QS 8D TD AS 2D 4D KS 2C KC AC 3C 7C 2S 4C QC 8S 4S AS KS AD 7D "
                "JD 6D KD 4D 7S 5D QD 3D 5S QS JS 3S 6S 3H TD 2D JC 4H 9D TS TC 7H 9S 2H 9C 8H "
                "8D 9H 8C",
            ),
            ask=_("{Anne} has 18. One card must stay."),
            answer=Answer.read("JH/TH"),
            reason=_("The {KH} is your best hope of a heart trick, so it stays."),
            wrong=reasons.wastes_the_stopper("KH", shooter=1),
        ),
    ),
)
