"""Encoders, rerankers and generators, in process or on Triton. This package knows nothing of medicine."""
