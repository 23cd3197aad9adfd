"""Faces to sheets: pure geometry first, then the PDF."""
