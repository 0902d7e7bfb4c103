"""Walk broader-narrower links."""

from collections.abc import Callable, Iterable


def reachable(starts: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> dict[str, int]:
    """Everything one or more steps away, nearest first, with its distance. Cycles are harmless."""
    distances: dict[str, int] = {}
    frontier, distance = list(starts), 0
    while frontier:
        distance += 1
        frontier = list(dict.fromkeys(n for node in frontier for n in neighbours(node) if n not in distances))
        distances.update(dict.fromkeys(frontier, distance))
    return distances
