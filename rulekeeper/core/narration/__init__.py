"""Puts a result into the words of a reply, for the GM and for the table."""
