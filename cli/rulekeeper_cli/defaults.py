"""Defaults that both `--help` and a report need."""

from typing import Final

RANK_FIGHTS: Final = 200
TUNE_FIGHTS: Final = 400
