"""Rulepress: print-and-play cards, rules and player aids. Only the names in `__all__` are public."""

from rulepress.api import build, check
from rulepress.model.problems import Problem, SetupError, UsageError
from rulepress.model.report import Report

__all__ = ["Problem", "Report", "SetupError", "UsageError", "build", "check"]
