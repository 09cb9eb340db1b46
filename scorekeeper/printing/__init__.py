"""Sheets on paper: how a game fits a page, and the PDF."""
