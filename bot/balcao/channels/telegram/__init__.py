"""Telegram, by polling or by webhook."""

from balcao.channels.telegram.channel import TelegramChannel

__all__ = ["TelegramChannel"]
