"""Vital signs and laboratory results, from a note's text or from a structured field."""

from huizhen_server.clinical.extraction.measurements.observations import judge_observation, judge_observations
from huizhen_server.clinical.extraction.measurements.scanning import read_measurements

__all__ = ["judge_observation", "judge_observations", "read_measurements"]
