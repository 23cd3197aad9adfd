"""Typed, immutable values that every stage shares. No I/O."""
