"""What a clause is about, so far as that can be told without knowing the table."""

from euchre_logs.prose.text.clauses import Clause, Naming


def exact_cards(clause: Clause) -> list[Naming]:
    return [naming for naming in clause.namings if naming.name.rank and naming.shared_suit]


def is_told(clause: Clause) -> bool:
    """Whether it is stated as fact. A heading is, only if it has a card, a figure or a label."""
    has_figure = clause.sentence.paragraph > 0 and clause.first("POINT", "SCORE") is not None
    says_much = bool(exact_cards(clause)) or "colon" in clause.links or has_figure
    return clause.mood == "fact" and (says_much or not clause.sentence.heading)


def is_pass(clause: Clause) -> bool:
    return clause.likely("passes") or clause.likely("down")


def by_nobody(clause: Clause) -> bool:
    return any("nobody" in part.flags and part.people == clause.own_subjects for part in clause.parts)


def is_call(clause: Clause) -> bool:
    return clause.likely("orders", "calls") or ("bid" in clause.verbs and is_told(clause))


def is_play(clause: Clause) -> bool:
    cards = (each for each in clause.namings if each.odds("play") > each.odds("up", "holds", "discard"))
    return any(each.likely("play") for each in (clause, *cards))


def defends_alone(clause: Clause) -> bool:
    return (
        any(each.value == "defend-alone" for each in clause.find("RULE"))
        or {"alone", "defend"} <= clause.marks
    )
