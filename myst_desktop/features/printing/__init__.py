"""Printing, to a printer or a PDF."""
