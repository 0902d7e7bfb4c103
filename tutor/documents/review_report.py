"""A review as a report to read, and as comments for Word."""

from collections import defaultdict
from typing import get_args

from index.keys import name_key
from linker.documents.comments import Comment
from tutor.documents.review import Finding, Review
from tutor.documents.terms import Kind
from tutor.documents.wording import say


def as_report(review: Review) -> str:
    lang, blocks = review.lang, [*review.notes, say(review.lang, "review.intro")]
    for kind in get_args(Kind):
        occurrences: dict[str, list[Finding]] = defaultdict(list)
        for finding in review.findings:
            if finding.term.kind == kind:
                occurrences[name_key(finding.term.text, lang)].append(finding)
        if kind in ("replace", "abbreviation"):
            body = "\n".join(_line(same, lang) for same in occurrences.values())
        else:
            body = ", ".join(_written(same[0]) for same in occurrences.values())
        if body:
            title = say(lang, f"kind.{kind}")
            blocks.append(f"{title}\n{'=' * len(title)}\n{body}")
    levels = [
        say(lang, f"level.{measure}", before=before, after=getattr(review.after, measure))
        for measure in ("hard_terms", "grade", "lix")
        if (before := getattr(review.before, measure)) is not None
    ]
    return "\n\n".join((*blocks, "\n".join((say(lang, "level.intro"), *levels))))


def as_comments(review: Review) -> list[Comment]:
    """On each term that needs replacing, and on an abbreviation's first use, unless the text explains it."""
    comments, seen = [], set()
    for finding in review.findings:
        term = finding.term
        is_new_abbreviation = term.kind == "abbreviation" and term.text not in seen
        seen.add(term.text)
        if (term.kind == "replace" or is_new_abbreviation) and not finding.is_explained:
            advice = _advice([finding], review.lang)
            comments.append(Comment(term.start, term.end, f"{_written(finding)}: {advice}"))
    return comments


def _written(finding: Finding) -> str:
    return " ".join(finding.term.text.split())


def _line(same: list[Finding], lang: str) -> str:
    count = f" (×{len(same)})" if len(same) > 1 else ""
    return f"• {_written(same[0])}{count}: {_advice(same, lang)}"


def _advice(same: list[Finding], lang: str) -> str:
    unexplained = [finding for finding in same if not finding.is_explained]
    if not unexplained:
        return say(lang, "review.explained")
    term = unexplained[0].term
    proposal = "plain" if term.plain else "gloss" if term.gloss else "none"
    advice = say(lang, f"review.{proposal}", plain=term.plain, gloss=term.gloss)
    is_sensitive = any(finding.is_sensitive for finding in unexplained)
    return f"{advice} {say(lang, 'review.sensitive')}" if is_sensitive else advice
