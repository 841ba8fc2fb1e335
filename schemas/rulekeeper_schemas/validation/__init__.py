"""Loads JSON into the declared shapes, with marshmallow schemas derived from them."""
