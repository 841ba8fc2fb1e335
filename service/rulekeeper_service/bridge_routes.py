"""Serves the Foundry module and the Roll20 userscript."""

from flask import Blueprint

routes = Blueprint("bridge", __name__)
