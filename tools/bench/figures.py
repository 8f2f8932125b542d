"""Summing up and printing measurements."""

from collections.abc import Sequence
from math import exp, log
from statistics import mean, quantiles, stdev


def with_error(values: Sequence[float], digits: int = 2) -> str:
    """The mean, with its standard error."""
    return f"{mean(values):.{digits}f} ± {stdev(values) / len(values) ** 0.5:.{digits}f}"


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def typical_ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """The geometric mean, with its error. With noisy times a plain mean of ratios runs high."""
    logs = [*map(log, ratios(ours, theirs))]
    ratio = exp(mean(logs))
    return f"{ratio:.2f} ± {ratio * stdev(logs) / len(logs) ** 0.5:.2f}"


def report(measure: str, figure: str, target: str = "") -> None:
    print(f"{measure:<54}{figure:<44}{target and f'target: {target}'}", flush=True)
