"""Answering hands: a run, today's ten, the test, a lesson, a theme or past mistakes."""
