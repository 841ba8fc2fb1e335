"""Serves the combat panel."""

from flask import Blueprint

routes = Blueprint("panel", __name__)
