"""Answering questions: a lesson, a drill, past mistakes, or today's ten."""
