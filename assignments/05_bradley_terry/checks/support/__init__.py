"""Strategies that draw the subject's inputs, and formatters that describe them."""
